"""Forgetting takes what tells the thing and no more, and the question says what that is."""

import pytest

from tests.memory.forgetting.test_forgetting import agree, contents, on_disk, say

EMEKA = ["Is Emeka home today?", "I had lunch with Emeka.", "What does Emeka want for dinner?"]


def said(memory):
    return sorted(e.user for session in memory.sessions.list() for e in session.exchanges)


@pytest.mark.parametrize(
    "remark",
    [
        "I'm so cross with Emeka.",
        "Honestly, Emeka is being a pain today.",
        "Emeka is late today.",
        "It was Emeka.",
        "I had lunch with Emeka again.",
    ],
)
async def test_forget_i_said_that_takes_that_one_exchange(memory, remark):
    fact = memory.facts.add("Emeka has football today.")
    for number, line in enumerate(EMEKA):
        memory.sessions.record(f"s{number}", line, "Emeka, I see.", skill="any")
    others = list(memory.sessions.list())
    memory.sessions.record("now", remark, "Oh dear.")
    question = await say(memory, "Forget I said that")
    assert remark.rstrip(".") in question.text and "more" not in question.text
    await agree(memory, question)
    assert list(memory.sessions.list()) == others
    assert list(memory.facts.list()) == [fact]


async def test_forget_i_said_that_leaves_what_held_before(memory, tmp_path):
    memory.sessions.record("earlier", "I live in Leeds.", "Okay.")
    memory.sessions.record("now", "I live in Soham.", "Okay.")
    await agree(memory, await say(memory, "Forget I said that"))
    assert contents(memory) == said(memory) == ["I live in Leeds."]
    assert "Soham" not in on_disk(tmp_path)


@pytest.mark.parametrize(
    ("fact", "tells", "shares_a_name"),
    [
        ("My daughter is called Freya.", "Freya is my daughter.", "What rhymes with Freya?"),
        ("Emeka's sister is Ada.", "Ada, Emeka's sister, rang.", "Are Emeka and Ada in?"),
        ("Emeka is fetching the kids home.", "Emeka fetches the kids home", EMEKA[0]),
        ("Our dinner guest is Emeka.", "Emeka is the guest at dinner", EMEKA[2]),
        ("I am with Emeka.", "Well, I am with Emeka.", EMEKA[0]),
        ("Tilda is allergic to peanuts.", "No peanuts for Tilda?", "Is Tilda up?"),
        ("我女儿叫小雨。", "小雨是我女儿", "小雨几点放学？"),
    ],
)
def test_a_fact_takes_no_exchange_that_only_shares_a_name(memory, fact, tells, shares_a_name):
    key = memory.facts.add(fact).id
    memory.sessions.record("a", tells, "I see.", skill="any")
    memory.sessions.record("b", shares_a_name, "I can't say.", skill="any")
    other = memory.sessions.get("b")
    plan = memory.forgetting.fact(key)
    assert [exchange.user for exchange in plan.talk] == [tells]
    memory.forgetting.carry_out(plan)
    assert list(memory.sessions.list()) == [other]


async def test_the_question_counts_what_it_cannot_say(memory):
    memory.facts.add("The door code is 9034.")
    memory.sessions.record("a", "Shall I try 9034 then?", "Yes.")
    memory.sessions.record("a", "What was it again?", "9034.")
    question = (await say(memory, "Delete the door code")).text
    assert "the door code; you said “What was it again?”; and 1 more" in question.replace(
        "The", "the"
    )
    assert "9034" not in question
