import pytest

from tests.talk import MODEL, kitchen


@pytest.fixture
async def home(tmp_path):
    async with kitchen(tmp_path, takes_tools=True) as home:
        home.memory = home.app.parts.saved_history.library
        for known in ("Zorka", "José", "Happy"):
            home.memory.facts.add("I like tea.", person=known)
        home.memory.people()  # It waits until memory has told of the changes.
        home.app.assistant.start_session("osk")
        yield home


def speaker(home):
    return home.app.assistant.session.scope.person


@pytest.mark.parametrize(
    ("said", "key"),
    [
        ("This is Ana.", "ana"),
        ("this is ana", "ana"),
        ("Hi, I’m Ana!", "ana"),
        ("Hiya it's Emeka", "emeka"),
        ("Chidi here", "chidi"),
        ("Zorka here", "zorka"),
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
async def test_an_introduction_switches_at_once(home, said, key):
    await home.say(said)
    assert speaker(home) == key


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
async def test_what_is_no_name_switches_nobody(home, said):
    await home.say(said)
    assert home.turn.skill != "person" and speaker(home) == "osk"


@pytest.mark.parametrize(
    ("said", "key"),
    [
        ("This is Oluwaseun.", "oluwaseun"),
        ("I'm Tiberius", "tiberius"),
        ("I'm Jose", "josé"),
        ("我是林涛", "林涛"),
    ],
)
async def test_a_rare_name_or_another_spelling_is_asked_about(home, said, key):
    assert (await home.say(said)).endswith(("?", "？")) and speaker(home) == "osk"
    await home.say("Yes")
    assert speaker(home) == key


@pytest.mark.parametrize(
    ("fact", "said"), [("My name is Marit Berg.", "I'm Marit"), ("我叫李明。", "我是李明")]
)
async def test_the_default_person_is_known_by_the_name_that_they_gave(home, fact, said):
    home.memory.facts.add(fact)
    await home.say(said)
    assert speaker(home) == ""


async def test_a_request_after_the_name_is_served_as_that_person(home):
    home.memory.facts.add("My locker code is 4411.", person="ana")
    home.memory.facts.add("My locker code is 9902.", person="osk")
    reply = await home.say("This is Ana. What's my locker code?")
    told = " ".join([reply, *(each.content for sent in home.model.requests for each in sent)])
    assert reply.startswith("Hello, Ana.") and "4411" in told and "9902" not in told
    assert home.turn.person == "ana"


async def test_a_fact_after_the_name_is_kept_as_that_persons(home):
    await home.say("This is Ana, I'm allergic to nuts")
    await home.app.assistant.saved()
    assert [fact.content for fact in home.memory.facts.list(person="ana")] == [
        "I'm allergic to nuts"
    ]
    assert not home.memory.facts.list(person="osk")


async def test_a_question_about_the_rest_stays_open(home):
    await home.say("It's Zorka, add a new person")
    assert await home.say("Kit") == "Hello, Kit." and home.turn.person == "zorka"


async def test_the_rest_is_named_as_not_done_if_nobody_was_switched_to(home):
    reply = await home.say("This is Oluwaseun, turn the volume down")
    assert "turn the volume down" in reply and reply.endswith("a memory for Oluwaseun?")
    assert home.turn.tools == ("switchPerson",) and MODEL not in reply
