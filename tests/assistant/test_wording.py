import pytest

from whisplay.assistant.wording import sounds_unfinished, without_wake_word


@pytest.mark.parametrize(
    "text",
    [
        "Set a timer for.",
        "Set a timer 4.",
        "What's the weather like in?",
        "Remind me to call.",
        "I need.",
        "Can you tell me how.",
        "我的名字是",
        "Remind me too.",
        "What is the population of?",
        "Remember that",
        "What is the",
        "I need milk and...",
        "提醒我",
        "Can you?",
    ],
)
def test_open_ended_words_sound_unfinished(text):
    assert sounds_unfinished(text)


@pytest.mark.parametrize(
    "text",
    [
        "Set a timer for ten minutes.",
        "What is my daughter called?",
        "Stop.",
        "What is glass made of?",
        "What is 2 plus 2?",
        "Turn the light on.",
        "Go on.",
        "Where am I from?",
        "是。",
        "Do you remember?",
        "今天天气怎么样？",
    ],
)
def test_whole_sentences_sound_finished(text):
    assert not sounds_unfinished(text)


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Hey, Jarvis, what time is it?", "what time is it?"),
        ("Jarvis.", ""),
        ("Jarvis is my dog.", "Jarvis is my dog."),
        ("Who is Jarvis?", "Who is Jarvis?"),
        ("Jarvis's voice is nice.", "Jarvis's voice is nice."),
    ],
)
def test_only_an_opening_wake_word_is_dropped(heard, meant):
    assert without_wake_word(heard, ["hey_jarvis"]) == meant


@pytest.mark.parametrize("heard", ["How big is Paris?", "Have a nice day", "Who is he?"])
def test_a_request_keeps_its_opening_if_the_wake_word_was_not_written_down(heard):
    assert without_wake_word(heard, ["hey_jarvis"], certain=True) == heard


@pytest.mark.parametrize(
    "opening", ["H of us ", "Hey Jarvest ", "Jarvis ", "Hey, Java's, ", "A driver's ", ""]
)
def test_a_wake_word_known_to_be_there_is_dropped_however_it_was_written(opening):
    assert without_wake_word(f"{opening}stop", ["hey_jarvis"], certain=True) == "stop"
