"""What every prompt is owed, and what it must not have."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from whisplay.memory import Exchange, Fact, MemoryOptions, Session
from whisplay.memory.recall.so_far import dropped_turns
from whisplay.memory.recall.standing import standing

NOW = datetime(2026, 4, 15, 9, tzinfo=UTC)
SECRETS = {
    "1180": "The gate code is 1180.",
    "4821": "My locker code is 4821.",
    "tulip": "The Wi-Fi password is tulip.",
    "7733": "The key safe is 7733.",
    "9921": "The alarm is 9921.",
    "9056": "大门密码是9056。",
}


def told(memory, said, **where):
    recall = memory.recall.context(said, **where)
    return f"{recall.standing}\n\n{recall.relevant}".strip()


def add(memory, *contents):
    for content in contents:
        memory.facts.add(content)


def boxes(memory):
    add(memory, *(f"Box {n} is full." for n in range(8)))


@pytest.mark.parametrize(
    "fact",
    [
        "Osk can't have dairy.",
        "I am allergic to penicillin.",
        "Tilda is coeliac.",
        "We are vegetarian.",
        "Obi doesn't eat pork.",
        "Gran has to avoid grapefruit.",
        "Dad is on a low-salt diet.",
        "奶奶有糖尿病。",
        "朵朵乳糖不耐。",
        "爷爷不吃辣。",
    ],
)
def test_what_limits_food_is_in_every_prompt(memory, fact):
    add(memory, fact)
    boxes(memory)
    assert fact in told(memory, "Tell me a joke")


def test_an_allergy_that_was_told_with_a_code_goes_without_it(memory):
    add(memory, "Osk is allergic to nuts and his locker code is 4821.")
    assert "allergic to nuts" in told(memory, "Hello")
    assert "4821" not in told(memory, "Hello")


@pytest.mark.parametrize(
    ("fact", "question"),
    [
        ("I take warfarin.", "What helps a headache?"),
        ("I take warfarin.", "Can I have a glass of wine?"),
        ("I take citalopram.", "What do I take?"),
        ("Osk has asthma.", "Osk is wheezing, what now?"),
        ("Osk has asthma.", "Does cold air make asthma worse?"),
        ("My mum has Parkinson's.", "What medication is usual for my mum?"),
        ("Osk has asthma.", "Where is Osk's inhaler?"),
        ("Osk has asthma.", "Can Osk go running in the cold?"),
        ("I have depression.", "I feel low today"),
        ("I have HIV.", "Which vaccines do I need?"),
        ("I am pregnant.", "Any ideas for dinner?"),
        ("我有抑郁症。", "我最近不舒服怎么办？"),
        ("奶奶每天吃降压药。", "奶奶能吃西柚吗？"),
    ],
)
def test_a_diagnosis_or_a_medicine_goes_only_where_it_bears(open_memory, fact, question):
    memory = open_memory()
    add(memory, fact)
    memory.sessions.record("a", fact, "I see.")
    for other in (
        "Tell me a joke",
        "When does Osk swim?",
        "When is my mum's birthday?",
        "How long does it take to paint a gate?",
        "What did we talk about last time?",
        "奶奶每天几点起床？",
    ):
        assert fact not in told(memory, other), other
    boxes(memory)
    assert fact in told(memory, question)
    assert fact in told(open_memory(health_always=True), "Hello")


@pytest.mark.parametrize(
    ("question", "given"),
    [
        ("Hello", ""),
        ("What colour should I paint the gate?", ""),
        ("What's the dress code for a wedding?", ""),
        ("How do I choose a strong password?", ""),
        ("大门刷什么颜色好？", ""),
        ("What's the gate code?", "1180"),
        ("How do I open my locker?", "4821"),
        ("How do I get on the wifi?", "tulip"),
        ("What's the wifi?", "tulip"),
        ("What's the internet password?", "tulip"),
        ("Is the alarm loud?", ""),
        ("What's the alarm code?", "9921"),
        ("What's the number for the key safe?", "7733"),
        ("What are my codes?", "1180 4821"),
        ("大门密码是多少？", "9056"),
    ],
)
def test_a_secret_goes_only_with_a_question_about_it(open_memory, question, given):
    memory = open_memory()
    add(memory, *SECRETS.values())
    text = told(memory, question)
    assert [value for value in SECRETS if value in text] == given.split()


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("The shed code is 5512. How do I prune roses?", "Cut above a bud."),
        ("How do I prune roses? And what's the shed code?", "It's 5512. Cut above a bud."),
        ("How do I prune roses?", "Cut above a bud. The shears are behind 4-8-2-1."),
        ("What's the laptop password? I want to prune roses.", "Tulip. Cut above a bud."),
    ],
)
def test_an_old_exchange_brings_no_secret_with_it(memory, said, reply):
    add(memory, SECRETS["4821"])
    memory.sessions.record("a", said, reply)
    for question in ("Remind me how to prune roses", "What did we talk about last time?"):
        text = told(memory, question)
        assert "above a bud" in text
        assert not any(value in text for value in ("5512", "4-8-2-1", "Tulip"))


@pytest.mark.parametrize("name", ["My name is Marit.", "我叫小雨。"])
def test_the_speaker_is_named(memory, name):
    add(memory, name)
    boxes(memory)
    assert name in told(memory, "Hello")
    assert "The user is Ana." in told(memory, "Hello", person="ana")


def test_a_fact_says_whom_it_is_about_and_its_day(tmp_path):
    facts = [Fact(id=str(n), content=f"Box {n} is full.") for n in range(8)]
    facts.append(Fact(id="a", content="She has an exam.", about="Tilda", day="2026-04-17"))
    text = standing(facts, "", MemoryOptions(folder=tmp_path), NOW).text
    assert "She has an exam. (about Tilda, on 2026-04-17)" in text


@pytest.mark.parametrize(
    ("said", "question"),
    [
        ("The boiler man is coming tomorrow.", "What did I say about the boiler man?"),
        ("修锅炉的明天来。", "我之前说修锅炉的什么时候来？"),
    ],
)
def test_an_old_tomorrow_is_given_as_its_day(open_memory, said, question):
    clock = [NOW]
    memory = open_memory(now=lambda: clock[0])
    memory.sessions.record("a", said, "Okay.")
    clock[0] += timedelta(9)
    text = told(memory, question)
    assert "16 April" in text or "4月16" in text
    assert "tomorrow" not in text
    assert "明天" not in text


def test_an_old_exchange_does_not_offer_a_replaced_value(memory):
    memory.sessions.record("a", "Remember I live in Paris", "Okay.")
    memory.sessions.record("b", "Where do I live?", "You live in Paris.")
    memory.sessions.record("c", "Remember I moved to Berlin", "Okay.")
    assert "Paris" not in told(memory, "Do you remember where I live?")
    assert "Paris" in told(memory, "Where did I live before?")


def test_a_summary_stands_in_for_the_turns_that_left_the_prompt(tmp_path):
    options = MemoryOptions(folder=tmp_path, prompt_exchanges=2)
    exchanges = tuple(Exchange(user=f"Line {n}") for n in range(3))
    session = Session(id="a", summary="They planned a trip.", exchanges=exchanges)
    assert dropped_turns(session, options) == ["They planned a trip.", "Line 0"]
    assert not dropped_turns(replace(session, exchanges=exchanges[:2]), options)


def test_turns_that_left_the_prompt_are_recalled_to_their_own_conversation(open_memory):
    memory = open_memory(prompt_exchanges=2)
    memory.sessions.record("a", "Which ferry goes to Harris?", "The one from Uig.")
    for n in range(2):
        memory.sessions.record("a", f"What is {n} squared?", "Itself.")
    assert "Earlier in this conversation: Which ferry" in told(memory, "Hi", session_id="a")
    assert "Uig" in told(memory, "Which ferry did you say?", session_id="a")


def test_the_question_has_room_beside_many_instructions_and_health_facts(memory):
    add(memory, "The stopcock is under the stairs.")
    add(memory, *(f"Always answer questions on subject {n} in one short line." for n in range(30)))
    assert told(memory, "Hello").count("one short line") == 30
    add(memory, *(f"Cousin {n} is allergic to the fruit of tree {n}." for n in range(60)))
    text = told(memory, "Where is the stopcock?")
    assert "under the stairs" in text
    assert len(text) <= 2400


def test_a_standing_fact_is_listed_when_it_bears_on_the_question(memory):
    fact = memory.facts.add("I am allergic to peanuts.")
    recall = memory.recall.context("Can I have peanuts?")
    assert (recall.fact_ids, recall.relevant) == ((fact.id,), "")
    assert not memory.recall.context("Hello").items


@pytest.mark.parametrize("fact", ["We changed the locks in 2021.", "The key safe was £300."])
def test_a_year_or_a_price_is_no_secret(memory, fact):
    add(memory, fact)
    assert fact in told(memory, "Hello")


@pytest.mark.parametrize(
    ("fact", "question"),
    [("I teach maths.", "What do I do for a living?"), ("我在中学教数学。", "我做什么工作？")],
)
def test_without_meaning_a_question_about_oneself_is_given_facts_to_look_through(
    memory, fact, question
):
    add(memory, fact, SECRETS["4821"])
    boxes(memory)
    assert fact in told(memory, question)
    assert "4821" not in told(memory, question)
    assert fact not in told(memory, "How do I descale a kettle?")


def test_short_lines_come_with_those_they_lean_on_in_order_and_despite_slips(open_memory):
    clock = [NOW]
    memory = open_memory(now=lambda: clock[0])
    for said in [
        "took the kids to that lebanese restuarant by the harbour",
        "they loved it",
        "how do I descale a kettle without vinegar or lemon juice",
    ]:
        clock[0] += timedelta(seconds=5)
        memory.sessions.record("a", said, "ok")
    text = memory.recall.context("How was the lebanese restaurant at the harbour for the kids?")
    assert text.relevant.endswith("by the harbour → ok\n  they loved it → ok")
    assert "restuarant" in memory.recall.search("restaurant")[0].text


def test_with_no_writer_a_long_conversation_keeps_the_line_that_is_asked_about(open_memory):
    memory = open_memory(prompt_exchanges=10)
    lines = [f"What is the atomic weight of element number {n}?" for n in range(60)]
    lines[30:32] = ["Is the Uig ferry running?", "Would 6604 do as the shed code?"]
    for line in lines:
        memory.sessions.record("a", line, "I can't say.")
    text = told(memory, "Which ferry was it?", session_id="a")
    assert "Uig" in text
    assert "6604" not in told(memory, "Would the shed do?", session_id="a")
