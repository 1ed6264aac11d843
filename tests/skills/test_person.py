import pytest

from tests.talk import Talk
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.memory.assistant.tools import all_tools
from whisplay.skills import person


@pytest.fixture
def hear(tmp_path):
    with MemoryService(MemoryOptions(folder=tmp_path)) as memory:
        for known in ("Zorka", "José", "Happy"):
            memory.facts.add("I like tea.", person=known)
        talk = Talk(all_tools(memory), person.match)

        async def hear(said):
            reply = await talk.say(said)
            return next((result.person for result in talk.toolbox.results), None), reply

        yield hear


@pytest.mark.parametrize(
    ("said", "key"),
    [
        ("This is Ana.", "ana"),
        ("this is ana", "ana"),
        ("Hi, I’m Ana!", "ana"),
        ("It's me, Ben", "ben"),
        ("Good morning, this is Priya speaking.", "priya"),
        ("Could you switch to Ana, please?", "ana"),
        ("switch back to zorka's profile", "zorka"),
        ("This is Ana. What's my locker code?", "ana"),
        ("This is Happy.", "happy"),
        ("Add a person called Jose", "jose"),
        ("Switch to the default.", ""),
        ("我是小明。", "小明"),
        ("你好，我是王芳", "王芳"),
        ("切换到小红", "小红"),
        ("我是Ana", "ana"),
    ],
)
async def test_an_introduction_switches_at_once(hear, said, key):
    switched, reply = await hear(said)
    assert switched == key and not reply.if_yes


@pytest.mark.parametrize(
    "said",
    [
        *("I'm tired", "I'm Tired.", "I'm happy", "i'm starving", "I am a nurse", "I'm Canadian."),
        *("This is great", "this is bananas", "It's Monday.", "I'm in Paris", "I'm Ana's mother"),
        *("Switch to Chinese.", "switch to Spanish", "Switch to Celsius", "switch to jazz"),
        *("This is Ana, my sister.", "This is Ana's", "Who is Ana?", "This is ../Ana", "I'm 40"),
        *("我是老师", "我是学生", "我是中国人", "我是谁", "切换到中文", "我是说明天", "我是小孩"),
    ],
)
async def test_what_is_no_name_goes_to_the_model(hear, said):
    assert await hear(said) == (None, None)


@pytest.mark.parametrize(
    ("said", "key"),
    [("This is Oluwaseun.", "oluwaseun"), ("I'm Jose", "josé"), ("我是林涛", "林涛")],
)
async def test_a_rare_name_or_another_spelling_is_asked_about(hear, said, key):
    switched, question = await hear(said)
    assert switched is None and question.if_yes
    assert (await hear("Yes"))[0] == key
