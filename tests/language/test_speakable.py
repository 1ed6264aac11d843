import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whisplay.language.speakable import Piece, Splitter, split_opening


def pieces(*chunks):
    splitter = Splitter()
    return [piece for chunk in chunks for piece in splitter.feed(chunk)] + splitter.finish()


def spoken(*chunks):
    return " ".join(piece.spoken for piece in pieces(*chunks) if piece.spoken)


def heard(some):
    """The words as a voice says them, for which "3.14" is "3 point 1 4"."""
    text = " ".join(piece.spoken for piece in some)
    text = re.sub(r"(?<=\d)\.(\d+)", lambda m: " point " + " ".join(m[1]), text)
    return re.findall(r"[一-鿿]|[^\W一-鿿]+", text)


WORDINGS = {
    "After World War II, not World War I, read Part IV.": (
        "After World War 2, not World War 1, read Part 4."
    ),
    "Henry VIII fathered Queen Elizabeth I in time.": (
        "Henry the 8th fathered Queen Elizabeth the 1st in time."
    ),
    "Tell Henry I liked the part I saw, and the IV drip.": (
        "Tell Henry I liked the part I saw, and the IV drip."
    ),
    "Your PIN is 4096, and the code has 120 lines.": (
        "Your PIN is 4 0 9 6, and the code has 120 lines."
    ),
    "Call 911 or 112, but never call 200 people.": (
        "Call 9 1 1 or 1 1 2, but never call 200 people."
    ),
    "火警是119。": "火警是一一九。",
    "Bake for 20m.": "Bake for 20 minutes.",
    "It has 8m residents and a 30m tall gate.": (
        "It has 8 million residents and a 30 meters tall gate."
    ),
    "They counted 8m.": "They counted 8 M.",
    "Il fait 20 °C.": "Il fait 20 °C.",
    "Es sind 5 km.": "Es sind 5 km.",
    "Сейчас 20 °C.": "Сейчас 20 °C.",
    "Los Angeles: 20 °C.": "Los Angeles: 20 degrees Celsius.",
    "*chuckles* Good one. (sighs deeply) Fine.": "Good one. Fine.",
    "It is *very* good, and she *smiles* a lot.": "It is very good, and she smiles a lot.",
    "（笑）好的。": "好的。",
    "## Tip\n- **Chill** to -5°C for 1/2 hour 😀 [guide](https://example.com/a)": (
        "Tip Chill to minus 5 degrees Celsius for one half hour guide"
    ),
    "It is -5°C, 20% humidity; add 1/2 cup.": (
        "It is minus 5 degrees Celsius, 20 percent humidity; add one half cup."
    ),
    "Add 1½ tsp. salt and ¾ lb of rice.": (
        "Add 1 and a half teaspoons salt and three quarters pound of rice."
    ),
    "It costs $3.50, £1 or €0.99.": "It costs 3 dollars and 50 cents, 1 pound or 99 cents.",
    "They paid $1.5 million, or $20-$30/month.": (
        "They paid 1.5 million dollars, or 20 to 30 dollars per month."
    ),
    "Bake 20-25 min at 350°F.": "Bake 20 to 25 minutes at 350 degrees Fahrenheit.",
    "Expect -3 to −1 °C, wind 10–15 km/h.": (
        "Expect minus 3 to minus 1 degree Celsius, wind 10 to 15 kilometers per hour."
    ),
    "Open Mon-Fri, 9:00-17:30.": "Open Monday to Friday, 9 o'clock to 17 30.",
    "Come at 7:05 p.m. on 2026-03-02.": "Come at 7 oh 5 PM on March 2nd, 20 26.",
    "It opened in 1905, not the 1990s.": "It opened in 19 oh 5, not the 19 nineties.",
    "So 5 - 3 = 2 and 2*4 = 2^3.": "So 5 minus 3 equals 2 and 2 times 4 equals 2 cubed.",
    "Call 555-0123 about the 1,200 m² plot.": (
        "Call 5 5 5, 0 1 2 3 about the 1200 square meters plot."
    ),
    "Dr. Lee of St. Louis lives on Main St. now.": (
        "Doctor Lee of Saint Louis lives on Main Street now."
    ),
    "See https://example.com/a?b=1. Or www.example.org!": "See the link. Or the link!",
    "Write to jo.li@example.com.": "Write to jo dot li at example dot com.",
    "See docs.python.org on Node.js.": "See docs dot python dot org on Node dot js.",
    "Run:\n```sh\nrm a. b\n```\nDone.[1]": "Run: Done.",
    "| a | b |\n|---|---|\n| tea | 2 |": "a, b, tea, 2,",
    "Rated 4.5/5 or 9/10 in Dec. 2019.": "Rated 4.5 out of 5 or 9 out of 10 in December 20 19.",
    "1. Boil it.\n2. Wait ~5 min.": "1, Boil it. 2, Wait about 5 minutes.",
    "Heat to 180C / 350F, stir 2x.": (
        "Heat to 180 degrees Celsius or 350 degrees Fahrenheit, stir 2 times."
    ),
    "Press <Enter> at bit.ly/a1b to owe $-5.": "Press Enter at bit dot ly to owe minus 5 dollars.",
    "Go 1/10 mile at 5 m/s².": "Go one tenth mile at 5 meters per second squared.",
    "Come on 12/25, by 31/1 or on 3/4.": "Come on December 25th, by January 31st or on 3, 4.",
    "Cut by 1/2 on 3/4 power; you got 12/25.": (
        "Cut by one half on three quarters power; you got 12 over 25."
    ),
    "Wait 30s or 1h30m in your 30s.": "Wait 30 seconds or 1 hour 30 minutes in your thirties.",
    "Put 1 c. rice and 2 Tbsp. oil 2 in. deep.": (
        "Put 1 cup rice and 2 tablespoons oil 2 inches deep."
    ),
    'Use a 9x13" pan :) for CA$20.<|im_end|>': "Use a 9 by 13 inch pan for 20 Canadian dollars.",
    "It is 10⁶ or 10⁻³.": "It is 10 to the power of 6 or 10 to the power of minus 3.",
    "圣诞节是12/25，比分3-1，请拨打120。": "圣诞节是十二月二十五日，比分三比一，请拨打一二零。",
    "USB 3.0快了5%。": "USB三点零快了百分之五。",
    "今天-5°C到3℃，湿度20%。": "今天零下五摄氏度到三摄氏度，湿度百分之二十。",
    "加1/2杯水，煮10-15分钟。": "加二分之一杯水，煮十到十五分钟。",
    "2024-03-05下午2:05见，带¥10,500。": "二零二四年三月五日下午两点零五分见，带一万零五百元。",
    "**圆周率**是3.14。25°C": "圆周率是三点一四。 二十五摄氏度",
    "iPhone Pro 降价5.5%，重200g。": "iPhone Pro 降价百分之五点五，重二百克。",
}
SENTENCES = [
    ["Dr. Lee is due at 9 a.m. today.", " Pi is 3.14.", " Bye."],
    ["Come at 9 a.m.", " Bring tea, cake, etc.", " Use plan B.", " So do I."],
    ["J. K. Rowling toured the U.S. Army base in the U.K.", " It rained!"],
    ['He said "Go."', " **Really?**", "\n\n1. Yes", "\n2. No"],
    ["他说：“你好。”", "真的吗？", "是的！"],
    ["Paris.[1][2]", " It is No. 1 at 5 p.m. Monday."],
]


@pytest.mark.parametrize(("written", "said"), WORDINGS.items())
def test_marks_go_and_meaning_stays(written, said):
    assert spoken(written) == said


@pytest.mark.parametrize("sentences", SENTENCES)
def test_pieces_are_whole_sentences_even_a_character_at_a_time(sentences):
    assert [piece.written for piece in pieces(*"".join(sentences))] == sentences


@pytest.mark.parametrize("tag", ["think", "thinking", "mm:think"])
def test_thinking_is_neither_spoken_nor_written(tag):
    assert pieces(*f"<{tag}>Hmm. No.</{tag}>Paris.<{tag}>And") == [Piece("Paris.", "Paris.")]


def test_a_sentence_ending_in_a_number_is_released_by_the_next_word():
    splitter = Splitter()
    assert splitter.feed("It opened in 1980.") == []
    assert [piece.written for piece in splitter.feed(" Then")] == ["It opened in 1980."]


@pytest.mark.parametrize(
    "text",
    ["It opened in 1980.", "It is 42.", "Yes!", "好的。", "At 9 a.m.", "It is $3.50.", "5 km."],
)
def test_a_stall_releases_a_finished_sentence_once(text):
    splitter = Splitter()
    splitter.feed(text)
    assert splitter.stall() == pieces(text)
    assert splitter.stall() + splitter.finish() == []


@pytest.mark.parametrize("text", ["Ask Dr.", "It is", "1.", "It cost $3.", "```\nx.", "At 9 a."])
def test_a_stall_holds_what_may_be_unfinished(text):
    splitter = Splitter()
    assert splitter.feed(text) + splitter.stall() == []


@pytest.mark.parametrize(
    ("front", "rest"),
    [
        ("5 km.", "iPhone今天"),
        ("100%!", "OK好的"),
        ("USB 3.", "0很快"),
        ("Mon-Fri, ", "iPhone今天"),
    ],
)
def test_a_stall_before_another_language_changes_no_word(front, rest):
    splitter = Splitter()
    said = splitter.feed(front) + splitter.stall() + [*filter(None, [splitter.opening()])]
    said += splitter.feed(rest) + splitter.finish()
    assert heard(said) == heard(pieces(front + rest))


@pytest.mark.parametrize("text", ["and on it goes " * 60, "one thing, " * 80, "一直说下去" * 60])
def test_a_run_on_is_broken_up(text):
    assert 1 < max(len(piece.written) for piece in pieces(text)) < 260


@pytest.mark.parametrize(
    ("sentence", "opening"),
    [
        ("Of course, I can help with that.", "Of course,"),
        ("The capital of France is Paris.", "The capital of France"),
        ("You should take an umbrella with you.", "You should take"),
        ("It is -5°C, so wear a coat.", "It is -5°C,"),
        ("今天天气很好，适合散步。", "今天天气很好，"),
    ],
)
def test_the_opening_is_a_short_phrase_whether_streamed_or_whole(sentence, opening):
    splitter = Splitter()
    first = next(filter(None, (splitter.feed(c) or splitter.opening() for c in sentence)))
    assert first.written == opening
    assert splitter.opening() is None
    assert split_opening(pieces(sentence)[0])[0] == first


def test_a_short_sentence_is_left_whole():
    assert split_opening(Piece("Yes, it is.", "Yes, it is.")) == [
        Piece("Yes, it is.", "Yes, it is.")
    ]


REPLIES = [*WORDINGS, *("".join(sentences) for sentences in SENTENCES)]
TOKENS = sorted({token for reply in REPLIES for token in reply.split(" ")} | {"and on " * 20})
replies = st.lists(
    st.tuples(st.sampled_from(REPLIES) | st.sampled_from(TOKENS), st.sampled_from(" \n ")),
    max_size=8,
).map(lambda parts: "".join(text + gap for text, gap in parts))


def streamed(text, random):
    splitter, out = Splitter(), []
    while text:
        size = random.choice([1, 1, 1, 2, 5, 40])
        out += splitter.feed(text[:size])
        text = text[size:]
        if not any(piece.spoken for piece in out):
            out += filter(None, [splitter.opening()])
        if random.random() < 0.7:
            out += splitter.stall()
    return out + splitter.finish()


@settings(max_examples=200)
@given(replies, st.randoms(use_true_random=True))
def test_no_chunking_stall_or_opening_changes_the_words(text, random):
    whole, cut = pieces(text), streamed(text, random)
    assert heard(cut) == heard(whole)
    assert heard(part for piece in whole for part in split_opening(piece)) == heard(whole)
    assert "".join(piece.written for piece in cut) == text


@given(st.text() | st.text("ab A1.,:!?$%-/\n`*[]()<>~。好"), st.randoms(use_true_random=True))
def test_any_text_is_kept_as_written(text, random):
    assert "".join(piece.written for piece in streamed(text, random)) == text


@pytest.mark.parametrize(
    ("written", "in_words"),
    [
        ("Dr. Lee is due at 9 a.m. today.", "Doctor Lee is due at nine AM today."),
        ("It is -5°C and 20%.", "It is minus five degrees Celsius and twenty percent."),
        ("Pay $3.50 at 10:05.", "Pay three dollars and fifty cents at ten oh five."),
        ("It opened in 1980.", "It opened in nineteen eighty."),
    ],
)
def test_pipers_phonemiser_says_the_figures_as_a_person_would(written, in_words):
    from piper.phonemize_espeak import EspeakPhonemizer

    def sounds(text):
        (sentence,) = EspeakPhonemizer().phonemize("en-us", text)
        return re.sub("[ˈˌ ʲ]", "", "".join(sentence))

    assert sounds(spoken(written)) == sounds(in_words)
