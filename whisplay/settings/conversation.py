"""Settings for the conversation and the wake word."""

from whisplay.settings.declaration import Section, Setting, optional
from whisplay.settings.kinds import FLAG, PATHS, TEXT, WORDS, choice, integer, number

BUILT_IN_WORDS = ("hey_jarvis", "okay_nabu", "alexa", "hey_mycroft", "hey_marvin")


class Conversation(Section):
    title = "Conversation"

    system_prompt = Setting(
        "SYSTEM_PROMPT",
        TEXT,
        "You are Whisplay, a friendly voice assistant. Use the language you were spoken to in.",
        "Who the assistant is. It is always told, besides, to answer briefly and for the ear.",
    )
    reset_seconds = Setting(
        "CHAT_HISTORY_RESET_TIME", number(0.1), "300", "Idle seconds that end a conversation."
    )
    max_messages = Setting(
        "OPENAI_MAX_MESSAGES_LENGTH",
        integer(0),
        "20",
        "Earlier messages of the conversation sent to the model, with any provider. 0: no limit.",
    )
    max_tool_rounds = Setting(
        "OLLAMA_MAX_TOOL_ROUNDS",
        integer(0, 50),
        "4",
        "Rounds of tool calls in one turn, with any provider.",
    )
    pause_seconds = Setting(
        "END_OF_SPEECH_SECONDS",
        number(0.2, 5),
        "0.55",
        "Hands-free, the silence that ends what you say. After unfinished words it waits longer. "
        "Unless you set it, it varies from 0.44 to 2 with how you sound.",
    )
    answer_early = Setting(
        "ANSWER_EARLY",
        FLAG,
        "true",
        "Start recognising and answering in a pause, in case you have finished. If you go on, "
        "that work is dropped, which with a paid service costs a request.",
    )
    voice_must_match = Setting(
        "VOICE_MUST_MATCH",
        FLAG,
        "false",
        "Once someone has enrolled a voice, no spoken name switches to a person who has not, and "
        "a voice must be nearer to count as a member's.",
    )
    chimes = Setting("CHIMES_ENABLED", FLAG, "true", "Sounds at the start and end of listening.")
    log_level = Setting(
        "LOG_LEVEL",
        choice(("info", "debug", "warning", "error"), {"warn": "warning"}),
        "info",
        "Only debug logs what was said.",
    )


class WakeWord(Section):
    title = "Wake word"

    enabled = Setting("WAKE_WORD_ENABLED", FLAG, "false", "Listen for a wake word.", example="true")
    words = Setting(
        "WAKE_WORDS",
        WORDS,
        "hey_jarvis",
        f"Built-in wake words: {', '.join(BUILT_IN_WORDS)}.",
        example="hey_jarvis",
    )
    engine = Setting(
        "WAKE_WORD_ENGINE",
        choice(("microwakeword", "openwakeword")),
        "microwakeword",
        "Whose model listens for hey_jarvis, alexa and hey_mycroft.",
    )
    cut_in = Setting(
        "WAKE_WORD_CUT_IN",
        FLAG,
        "true",
        "The wake word interrupts a reply or an alarm. With the built-in recogniser, "
        'a bare "stop" also silences an alarm.',
    )
    model_paths = optional(
        "WAKE_WORD_MODEL_PATHS",
        PATHS,
        "Your own openWakeWord models (.onnx, or .tflite with the tflite extra). "
        "They replace the default word unless WAKE_WORDS is set too.",
    )
    threshold = Setting(
        "WAKE_WORD_THRESHOLD", number(0.01, 1), "0.5", "Higher wakes less often by mistake."
    )
    cooldown_seconds = Setting(
        "WAKE_WORD_COOLDOWN_SEC", number(0), "1.5", "The least time between two wakes."
    )
    idle_seconds = Setting(
        "WAKE_WORD_IDLE_TIMEOUT_SEC",
        number(0.5, 3600),
        "8",
        "How long it listens for speech to begin. Short, so that the television is not overheard.",
    )
    record_max_seconds = Setting(
        "WAKE_WORD_RECORD_MAX_SEC", number(1, 600), "60", "The longest single utterance."
    )
    end_words = Setting(
        "WAKE_WORD_END_KEYWORDS",
        WORDS,
        "byebye,goodbye,stop",
        "Said alone, these end the conversation.",
    )
