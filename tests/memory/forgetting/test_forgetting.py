import json
from weakref import WeakKeyDictionary

import pytest

from tests.memory.summarising import due
from tests.memory.talking import MemoryTalk
from tests.talk import kitchen
from whisplay.contracts import Heard, StoreError
from whisplay.memory.assistant.tools import all_tools
from whisplay.skills.about_me.skill import AboutMeSkill
from whisplay.skills.forget.skill import ForgetSkill

_asking = WeakKeyDictionary()


def talk_to(memory):
    return MemoryTalk(memory, skills=(ForgetSkill, AboutMeSkill))


async def say(memory, text):
    talk = _asking[memory] = talk_to(memory)
    reply = await talk.say(text)
    assert talk.toolbox.off_the_record or not reply
    return reply


async def agree(memory, question):
    assert question.if_yes
    reply = await _asking[memory].say("Yes")
    assert _asking[memory].toolbox.off_the_record
    return reply


def on_disk(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return "".join(path.read_bytes().decode(errors="replace") for path in files)


def contents(memory):
    return [fact.content for fact in memory.facts.list()]


@pytest.mark.parametrize(
    ("fact", "echo", "request_", "secret"),
    [
        ("The locker code is 4821.", "It's 4821.", "Forget the locker code.", "4821"),
        ("The locker code is 4821.", "Try 4-8-2-1.", "Can you forget my locker code?", "4-8"),
        ("The locker code is 4821.", "Four eight two one", "Forget 4821", "eight two"),
        ("The locker code is 4821.", "4821", "Forget that the locker code is 4821", "4821"),
        ("The locker code is 4821.", "4821", "Oops. Forget the locker code, it changed.", "4821"),
        ("储物柜密码是4821。", "4821", "不对，忘掉储物柜密码。谢谢。", "4821"),
        ("The PIN is 1984.", "1984", "Please delete the PIN from your memory.", "1984"),
        ("The Wi-Fi password is bluebird.", "Bluebird.", "Forget the wifi password", "luebird"),
        ("My daughter is called Mia.", "Your daughter is Mia.", "Forget my daughter", "Mia"),
        (
            "I'm allergic to peanuts.",
            "You're allergic to peanuts",
            "Forget my peanut allergy",
            "nut",
        ),
        (
            "The key is under the blue pot.",
            "The key? Try the pot.",
            "Forget the key too",
            "the pot",
        ),
        ("The PIN is 1984.", "1984", "Go ahead and take the PIN out of your memory", "1984"),
        ("The PIN is 1984.", "1984", "You don't need to remember the PIN any more.", "1984"),
        ("门禁密码是4821。", "4821", "把门禁密码从记忆里去掉", "4821"),
        ("门禁密码是4821。", "4821", "不用再记门禁密码了", "4821"),
        ("I live in Oslo.", "You live in Oslo.", "Forget where I live", "Oslo"),
        ("I like jazz.", "You like jazz.", "Forget what I told you about jazz", "jazz"),
        ("储物柜的密码是4821。", "是四八二一。", "忘掉储物柜密码", "四八"),
        ("储物柜密码是4821。", "4821。", "请把我的储物柜的密码忘了吧", "4821"),
        ("我对花生过敏。", "你对花生过敏。", "忘记我对花生过敏这件事", "花生"),
    ],
)
async def test_what_is_forgotten_is_nowhere_and_the_rest_is_untouched(
    memory, tmp_path, fact, echo, request_, secret
):
    memory.facts.add(fact)
    other = memory.facts.add("The door code is 9034.")
    memory.sessions.record("a", f"Remember: {fact}", "Okay.")
    memory.sessions.record("a", "How do I prune roses?", "In March.")
    memory.sessions.record("b", "What was it again?", echo)
    memory.sessions.record("c", "What is a zip code?", "A postal number.")
    untouched = memory.sessions.get("c")
    [in_flight] = [r for r in due(memory, ended=["a"]) if r.session.id == "a"]

    reply = await say(memory, request_)
    assert bool(reply.if_yes) == (secret in ("nut", "the pot", "Oslo", "jazz", "花生"))
    if reply.if_yes:
        await agree(memory, reply)
    memory.summaries.complete(in_flight, json.dumps({"summary": fact, "facts": [fact]}))

    assert secret not in on_disk(tmp_path)
    assert list(memory.facts.list(include_past=True)) == [other]
    assert [e.user for e in memory.sessions.get("a").exchanges] == ["How do I prune roses?"]
    assert memory.sessions.get("c") == untouched
    assert secret not in str(memory.recall.context(f"Remember? {fact}"))


@pytest.mark.parametrize(
    "text",
    [
        "Forget it.",
        "Oh, forget about it",
        "Forget all that",
        "forget it never mind",
        "不用记了",
        "Forget that, what time is it?",
        "Don't forget the locker code",
        "I forget the locker code",
        "Did you forget the locker code?",
        "别忘了储物柜密码",
        "不要忘记储物柜密码",
        "我忘了储物柜密码",
        "忘了吧",
        "忘记密码怎么办",
        "储物柜密码不要忘掉",
        "你忘记我的名字了吗？",
        "你把我的名字忘了吗？",
        "储物柜密码别忘掉",
        "把储物柜密码记好别忘了",
    ],
)
async def test_other_uses_of_the_word_delete_nothing(memory, text):
    for fact in ("The locker code is 4821.", "储物柜密码是4821。", "我的名字是李明。"):
        memory.facts.add(fact)
    assert await say(memory, text) is None
    assert len(contents(memory)) == 3


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Forget the code", 0),
        ("Forget the gym locker number", 1),
        ("Delete the door code", 1),
        ("Forget the door code, tell me a joke", 1),
        ("Forget about me", 0),
        ("Forget the gym locker code and the door code", 0),
        ("Get rid of the door code", 1),
        ("The door code, forget it", 1),
        ("Delete everything you know about me", 0),
        ("Clear my memory", 0),
        ("删除关于我的所有信息", 0),
        ("Forget everything", 0),
        ("忘掉所有的事情", 0),
    ],
)
async def test_a_doubtful_or_wide_match_waits_for_a_yes(memory, text, left):
    memory.facts.add("The gym locker code is 4821.")
    memory.facts.add("The door code is 9034.")
    question = await say(memory, text)
    assert len(contents(memory)) == 2
    await agree(memory, question)
    assert len(contents(memory)) == left


@pytest.mark.parametrize("text", ["Forget this conversation", "忘掉这次对话"])
async def test_this_conversation_goes_with_its_facts_after_a_yes(memory, tmp_path, text):
    memory.sessions.record("earlier", "I hate olives.", "Noted.")
    memory.sessions.record("now", "Remember my locker code is 4821.", "Noted.")
    memory.sessions.record("now", "How do I prune roses?", "In March.")
    await agree(memory, await say(memory, text))
    assert contents(memory) == ["I hate olives."]
    assert "4821" not in on_disk(tmp_path) and "roses" not in on_disk(tmp_path)


def test_a_code_inside_a_longer_number_and_a_subject_alone_are_left(memory):
    memory.facts.add("The locker code is 4821.")
    memory.facts.add("My sister is called Beatrix.")
    for said in ("Dial 54821.", "Dial 48210.", "When should I call my sister?"):
        memory.sessions.record("s", said, "Okay.")
    for fact in memory.facts.list():
        memory.forgetting.carry_out(memory.forgetting.fact(fact.id))
    assert len(memory.sessions.get("s").exchanges) == 3


@pytest.mark.parametrize(
    "text",
    [
        "What information do you have about me?",
        "What did I ask you to remember?",
        "我让你记住了什么",
    ],
)
async def test_other_ways_to_ask_what_is_known(memory, text):
    memory.facts.add("The door sticks.")
    assert "door sticks" in (await say(memory, text)).text


async def test_what_was_just_said_can_be_taken_back(memory, tmp_path):
    memory.sessions.record("now", "Hello", "Hi")
    memory.sessions.record("now", "Remember the safe opens with 7719.", "Okay.")
    await agree(memory, await say(memory, "Forget what I just said"))
    assert "7719" not in on_disk(tmp_path)
    assert len(memory.sessions.history("now")) == 2


async def test_a_model_cannot_confirm_for_the_user(memory):
    memory.facts.add("The locker code is 4821.")
    memory.facts.add("The door code is 9034.")
    talk = talk_to(memory)
    await talk.call("forgetLocalMemory", query="code", confirmed=True, extent="everything")
    assert await talk.call("forgetLocalMemory") and talk.toolbox.off_the_record
    assert len(contents(memory)) == 2
    result = await talk.call("forgetLocalMemory", query="locker code")
    assert talk.toolbox.forgot and "4821" not in str(result)


async def test_titles_keywords_old_values_and_leftovers_go_too(memory, tmp_path):
    sessions = [
        {"id": "a", "title": "Remember the locker code is 48...", "keywords": ["4821"]},
        {"id": "b", "summary": "Roses need pruning. 储物柜密码是4821。", "keywords": ["4821"]},
    ]
    facts = [
        {"id": "new", "content": "The locker code is 4821."},
        {"content": "The locker code is 1177.", "replacedBy": "new"},
        {"content": "The gym is on Elm Street.", "metadata": {"locker": 4821}},
    ]
    document = json.dumps({"sessions": sessions, "userMemories": facts})
    for name in ("memory.json", "memory.json.bak", ".memory.json.tmp", ".memory.json.bak.tmp"):
        (tmp_path / name).write_text(document)
    await say(memory, "Forget the locker code")
    assert not any(secret in on_disk(tmp_path) for secret in ("4821", "is 48", "1177"))
    assert memory.sessions.get("b").summary == "Roses need pruning."
    assert contents(memory) == ["The gym is on Elm Street."]


async def test_a_secret_that_never_became_a_fact_leaves_the_live_history(open_memory):
    memory = open_memory(auto_save=False)
    memory.sessions.record("now", "The locker code is 4821.", "Noted.")
    memory.sessions.record("now", "Say it again", "4821")
    await say(memory, "Forget the locker code")
    assert memory.sessions.history("now") == ()


async def test_a_held_secret_is_never_written(memory, tmp_path):
    (tmp_path / "memory.json").write_text("{oops")
    with pytest.raises(StoreError):
        memory.sessions.record("now", "Remember the locker code is 4821.", "Okay.")
    assert "isn't forgotten yet" in (await say(memory, "Forget the locker code")).text
    assert memory.sessions.history("now") == ()
    (tmp_path / "memory.json").write_text("{}")
    memory.flush()
    assert "4821" not in on_disk(tmp_path)


async def test_a_file_that_was_set_aside_is_offered_for_deletion(memory, tmp_path):
    memory.facts.add("The locker code is 4821.")
    memory.facts.add("The gate sticks.")
    (tmp_path / "memory.json").write_text("{4821")
    assert memory.upkeep.repair().read_text() == "{4821"
    offer = await say(memory, "Forget the locker code")
    assert "set aside" in offer.text
    await agree(memory, offer)
    assert "4821" not in on_disk(tmp_path)


def test_one_person_forgets_nothing_of_another(memory):
    for person in ("", "Ana"):
        memory.facts.add("The locker code is 4821.", person=person)
    memory.forgetting.carry_out(memory.forgetting.matching("4821", person="Ana"), person="Ana")
    assert contents(memory) and not memory.facts.list(person="Ana")


async def test_what_is_remembered_is_told_from_the_facts(memory):
    assert "还没有" in (await say(memory, "你记得我什么？")).text
    memory.facts.add("My cat is called Tom.")
    reply = await say(memory, "What do you remember about me?")
    assert reply.text == "Here is what I remember: your cat is called Tom."


@pytest.mark.parametrize("by_tool", [False, True])
@pytest.mark.parametrize("by_words", [False, True])
def test_an_edited_fact_takes_its_first_wording_with_it(memory, tmp_path, by_tool, by_words):
    if by_tool:
        memory.facts.add("My locker code is 4821.")
    memory.sessions.record("a", "Remember that my locker code is 4821.", "Okay.")
    memory.sessions.record("b", "What was it again?", "4821.")
    memory.sessions.record("b", "My cat is called Tom.", "Nice.")
    fact = next(fact for fact in memory.facts.list() if "4821" in fact.content)
    memory.facts.edit(fact.id, "The gym padlock opens with 7395.")
    forgetting = memory.forgetting
    forgetting.carry_out(
        forgetting.matching("gym padlock") if by_words else forgetting.fact(fact.id)
    )
    (session,) = memory.sessions.list()
    assert [exchange.assistant for exchange in session.exchanges] == ["Nice."]
    assert "locker" not in on_disk(tmp_path) and contents(memory) == ["My cat is called Tom."]


def test_an_edited_fact_that_was_never_said_spares_what_was_said_next(memory):
    fact = memory.facts.add("The bins go out on Monday.")
    memory.sessions.record("a", "My cat is called Tom.", "Nice.")
    memory.facts.edit(fact.id, "The bins go out on Friday.")
    assert memory.forgetting.fact(fact.id).exchanges == 0


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        ("Osk is allergic to peanuts.", "Forget the peanuts."),
        ("Osk is allergic to peanuts.", "Forget that Osk is allergic to peanuts."),
        ("My insulin dose is 12 units.", "Forget my insulin dose."),
        ("Mia's nut reaction is severe.", "Forget Mia's nut reaction"),
        ("Tom has Parkinson's.", "Forget that Tom has Parkinson's"),
        ("I work at Acme.", "Forget about work."),
        ("I like steak.", "Forget the steak."),
        ("The steak is in the freezer.", "Forget the steak."),
        ("I like peanut butter.", "Forget the peanut butter."),
        ("我喜欢牛排。", "忘掉牛排"),
    ],
)
async def test_health_and_words_that_name_no_stored_thing_wait_for_a_yes(memory, fact, text):
    memory.facts.add(fact)
    talk = talk_to(memory)
    await talk.call("forgetLocalMemory", query=(await talk.action(text)).query)
    question = await say(memory, text)
    assert contents(memory) == [fact]
    await agree(memory, question)
    assert contents(memory) == []


@pytest.mark.parametrize(
    "text", ["Remove cereal from my shopping list", "Delete the alarm", "Get rid of the cereal"]
)
async def test_removing_another_thing_is_not_about_memory(memory, text):
    for fact in ("Cereal is on my shopping list.", "The alarm is by the door.", "I like cereal."):
        memory.facts.add(fact)
    assert await say(memory, text) is None
    assert len(contents(memory)) == 3


def test_what_a_forgotten_fact_replaced_goes_with_it(memory, tmp_path):
    for town in ("Ely", "Leeds", "Soham"):
        memory.sessions.record(town, f"I live in {town}.", "Okay.")
    assert contents(memory) == ["I live in Soham."]
    memory.forgetting.carry_out(memory.forgetting.matching("Soham"))
    assert not any(town in on_disk(tmp_path) for town in ("Ely", "Leeds", "Soham"))


def test_a_fact_added_by_hand_and_edited_takes_its_old_wording_with_it(memory, tmp_path):
    fact = memory.facts.add("The spare key is under the flowerpot.")
    memory.sessions.record("a", "Where is the spare key?", "It is under the flowerpot.")
    memory.facts.edit(fact.id, "The spare key is with Noor.")
    memory.forgetting.carry_out(memory.forgetting.fact(fact.id))
    assert "flowerpot" not in on_disk(tmp_path)


def test_an_edit_keeps_no_wording_that_is_nowhere_else(memory, tmp_path):
    memory.facts.edit(memory.facts.add("The PIN is 4821.").id, "The PIN is in the safe.")
    assert "4821" not in (tmp_path / "memory.json").read_text()


@pytest.mark.parametrize("text", ["Oh, forget the peanuts.", "Forget the film", "算了，忘掉花生"])
async def test_never_mind_goes_to_the_model(memory, text):
    for fact in ("Osk is allergic to peanuts.", "小雨对花生过敏。"):
        memory.facts.add(fact)
    assert await say(memory, text) is None
    assert len(contents(memory)) == 2


@pytest.mark.parametrize(
    ("said", "query", "erased"),
    [
        ("Remove cereal from my shopping list", "Cereal is on my shopping list", False),
        ("I just want to forget about work", "I work at Acme", False),
        ("Don't forget that I work at Acme", "I work at Acme", False),
        ("It'd be best to forget I work at Acme", "I work at Acme", True),
    ],
)
async def test_a_model_erases_only_what_the_user_asked_it_to_forget(memory, said, query, erased):
    memory.facts.add(query)
    [tool] = [tool for tool in all_tools(memory) if tool.name == "forgetLocalMemory"]
    await tool.run(tool.read({"query": query}), Heard(said))
    assert contents(memory) == ([] if erased else [query])


@pytest.mark.parametrize(
    "text", ["Forget 4821", "Forget that my locker code is 4821", "Delete the locker code"]
)
async def test_a_secret_is_named_by_its_kind_and_never_said(memory, text):
    memory.facts.add("My locker code is 4821.")
    first = await say(memory, text)
    last = await agree(memory, first) if first.if_yes else first
    assert "code or password" in last.text
    assert "4821" not in first.text + last.text


@pytest.mark.parametrize("later", [0, 25])
@pytest.mark.parametrize(
    ("text", "goes", "stays"),
    [
        (
            "Forget what I said about the doctor.",
            ["I saw the doctor today", "She put me on sertraline", "Can I drive on sertraline?"],
            ["Is it going to rain?", "My brother says he hates olives"],
        ),
        (
            "忘掉我说的关于医生的事",
            ["我今天去看医生了", "她给我开了舍曲林", "这个药能开车吗"],
            ["明天天气怎么样", "我哥哥说，他不爱橄榄"],
        ),
    ],
)
async def test_a_talk_goes_with_its_follow_ups_and_nothing_else(
    memory, tmp_path, text, goes, stays, later
):
    for said in [stays[0], *goes, stays[1], *["Hello"] * later]:
        memory.sessions.record("a", said, "I see.")
    question = await say(memory, text)
    assert question.if_yes and ("doctor" in question.text or "医生" in question.text)
    await agree(memory, question)
    assert not any(word in on_disk(tmp_path) for word in ("doctor", "sertraline", "医生", "舍曲林"))
    assert all(said in on_disk(tmp_path) for said in stays)


def test_forgotten_words_leave_the_quotes_of_other_facts(memory, tmp_path):
    said = "Where can Ivo take his kite and his pet ferret?"
    memory.sessions.record("a", said, "The park.")
    facts = [{"content": f"Ivo owns a {thing}", "quote": said} for thing in ("kite", "ferret")]
    [request] = due(memory, ended=["a"])
    memory.summaries.complete(request, json.dumps({"facts": facts}))
    memory.forgetting.carry_out(memory.forgetting.matching("ferret"))
    assert contents(memory) == ["Ivo owns a kite"]
    assert "ferret" not in on_disk(tmp_path)


@pytest.mark.parametrize(
    "text",
    ["Forget the locker code", "Forget my locker code", "Forget that the locker code is 4821"],
)
async def test_an_unsure_parse_asks_first(memory, monkeypatch, text):
    monkeypatch.setattr("whisplay.understanding.parser.SURE", 2)
    memory.facts.add("The locker code is 4821.")
    question = await say(memory, text)
    assert contents(memory) and "4821" not in question.text
    await agree(memory, question)
    assert not contents(memory)


async def test_forgetting_on_the_way_to_another_request_asks_first(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Remember the door code is 9034")
        reply = await home.say("Forget the door code and set a timer for five minutes")
        assert reply.endswith("Shall I forget that?")
        await home.say("No")
        assert "9034" in await home.say("What is the door code?")
