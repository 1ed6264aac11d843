import pytest

from tests.memory.talking import MemoryTalk
from whisplay.assistant.starter.answers import best_answer
from whisplay.memory import MemoryOptions, MemoryService

KNOWN = (
    "I'm allergic to peanuts.",
    "I'm allergic to pollen.",
    "I moved to Berlin.",
    "My sister lives in Rome.",
    "My favourite drink is tea.",
    "I like jazz.",
    "The bins go out on Monday.",
    "The locker code is 4821.",
    "我的猫叫咪咪。",
)


@pytest.fixture
def memory(tmp_path):
    with MemoryService(MemoryOptions(folder=tmp_path)) as memory:
        for content in KNOWN:
            memory.facts.add(content)
        yield memory


async def reply(memory, said):
    answer = await MemoryTalk(memory, skills=(), quotes=True).say(said)
    return answer and answer.text


@pytest.mark.parametrize(
    "said",
    [
        "Is peanut butter fine for me?",
        "Can I have the satay?",
        "is it okay if i eat a snickers",
        "Would pad thai be safe for me",
        "What should I cook tonight?",
        "I'm about to eat some trail mix.",
        "Are peanuts safe?",
        "Is satay ok?",
        "Peanut butter sandwich for lunch, good idea?",
        "What am I allergic to?",
        "How about a peanut cookie for me?",
        "Peanut butter is okay for me, right?",
        "我能吃花生吗",
        "宫保鸡丁可以吃吗",
    ],
)
async def test_a_question_about_eating_gets_the_allergy(memory, said):
    assert "allergic to peanuts" in await reply(memory, said)


@pytest.mark.parametrize(
    ("said", "quoted"),
    [
        ("where do I live", "Berlin"),
        ("Where does my sister live?", "Rome"),
        ("What's my favorite drink?", "tea"),
        ("Do I like jazz?", "jazz"),
        ("Hey, when do the bins go out?", "Monday"),
        ("Do you remember the locker code?", "4821"),
        ("Tell me my locker code.", "4821"),
        ("我的猫叫什么", "咪咪"),
    ],
)
async def test_a_question_that_a_fact_answers_gets_it(memory, said, quoted):
    assert quoted in await reply(memory, said)


@pytest.mark.parametrize(
    "said",
    [
        "What do pandas eat?",
        "Where do peanuts grow?",
        "Can I have a joke?",
        "Is it safe for me to drive?",
        "What is jazz?",
        "Is my code okay?",
        "Tell me a story about a peanut farmer.",
        "Where is Berlin?",
        "Where does my brother live?",
        "What's the gate code?",
        "I like jazz. Who should I listen to?",
        "I had a long day.",
        "I had dinner with Tom.",
        "Last time it rained.",
        "熊猫吃什么",
    ],
)
async def test_anything_else_reaches_the_model(memory, said):
    assert await reply(memory, said) is None


@pytest.mark.parametrize(
    "said", ["From now on, use metric units.", "以后都跟我说中文。", "Answer in Chinese"]
)
async def test_an_instruction_is_saved_before_it_is_confirmed(memory, said):
    assert await reply(memory, said) in ("Okay, I've noted that.", "好的，我记下了。")
    assert memory.facts.list()[0].content == said


@pytest.mark.parametrize(
    ("asked", "quoted"),
    [
        ("What's my girl's name?", True),
        ("What's my son's name?", False),
        ("Who was Mia Farrow?", False),
    ],
)
def test_a_close_fact_is_quoted_only_if_it_is_about_the_right_one(asked, quoted):
    fact = "My daughter is called Mia"
    assert bool(best_answer(asked, [fact], {fact: 0.7})) == quoted
