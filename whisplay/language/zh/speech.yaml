# en/speech.yaml explains the entries.
# Plain "cmn" reads the pinyin that it makes of each character as English.
espeak_voice: cmn-latn-pinyin
piper_setting: PIPER_CHINESE_MODEL_PATH
embedded: false
