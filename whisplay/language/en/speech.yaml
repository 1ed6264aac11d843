# How the speech engines are told of this language.
espeak_voice: en-us
piper_setting: PIPER_MODEL_PATH
# Whether the embedding model reads it, so that a fact can be found by meaning.
embedded: true
