from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.memory import Exchange, Fact, MemoryOptions, Session
from whisplay.memory.model.records import Delta
from whisplay.memory.recall import block, query, ranking
from whisplay.memory.recall.index import Index
from whisplay.memory.recall.lines import excerpt
from whisplay.memory.recall.search import Hit
from whisplay.memory.recall.standing import standing

NOW = datetime(2026, 4, 15, 9, tzinfo=ZoneInfo("Asia/Shanghai"))  # A Wednesday.


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("Remember I want your replies kept brief.", "preference"),
        ("以后都跟我说中文。", "preference"),
        ("From now on, use metric units.", "preference"),
        ("Remember you sit on the kitchen shelf.", "context"),
        ("记住你在客厅。", "context"),
        ("I'm allergic to peanuts.", "fact"),
    ],
)
def test_a_lasting_statement_becomes_one_fact_and_a_preference_stays(memory, said, kind):
    [fact] = memory.sessions.record("a", said, "Okay")
    assert fact.kind == kind
    assert not memory.sessions.record("a", said, "Okay")
    for n in range(8):
        memory.facts.add(f"Box {n} is full.")
    stands = kind == "preference" or "allergic" in said
    assert (fact.content in memory.recall.context("Hello").standing) == stands


@pytest.mark.parametrize(
    "said",
    ["不要了", "一个小时以后会下雨吗？", "Do you remember my name?", "I like that.", "下次再说"],
)
def test_a_passing_remark_is_no_fact(memory, said):
    assert not memory.sessions.record("a", said, "Okay")


def test_last_time_is_the_previous_session_or_the_latest_on_the_topic(memory):
    memory.sessions.record("a", "音量设置怎么改？", "按两下。")
    memory.sessions.record("b", "亮度设置在哪？", "在菜单里。")
    memory.sessions.record("c", "How do I prune roses?", "In March.")
    memory.sessions.record("d", "What were we discussing last time?", "Roses.")
    assert "prune" in memory.recall.context("What were we discussing last time?").relevant
    assert "亮度" in memory.recall.context("上次聊的是哪个设置？").items[0].text
    assert not memory.recall.context("What is the capital of France?").relevant


def test_an_old_chinese_fact_is_found_with_no_cue_within_the_size(open_memory):
    memory = open_memory(context_max_chars=500)
    for content in [
        "我对花生过敏",
        "备用钥匙在花盆下面",
        *(f"Box {n} is full. " * 9 for n in range(30)),
    ]:
        memory.facts.add(content)
    assert "我对花生过敏" in memory.recall.context("我能吃花生吗").standing
    block = memory.recall.context("钥匙放哪儿了？")
    assert "花盆" in block.relevant
    assert len(block.standing) + len(block.relevant) <= 500


@pytest.fixture
def diary(open_memory):
    clock = [NOW]
    memory = open_memory(now=lambda: clock[0])
    for days, said, reply in [
        (30, "Which paint suits a bathroom?", "One that resists damp."),
        (8, "How do I prune roses?", "Cut above a bud."),
        (2, "红烧肉怎么做？", "先炒糖色，再小火慢炖。"),
        (1.3, "Suggest a film for tonight", "Try Paddington."),  # Two days back in UTC.
    ]:
        clock[0] = NOW - timedelta(days)
        memory.sessions.record(f"s{days}", said, reply)
    clock[0] = NOW
    return memory


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("What did we talk about yesterday?", ["Paddington"]),
        ("昨天我们聊了什么？", ["Paddington"]),
        ("What did I ask on Monday?", ["红烧肉"]),
        ("What did we discuss last week?", ["roses"]),
        ("上周聊了什么", ["roses"]),
        ("上周二我们说了什么？", ["roses"]),
        ("What did we talk about in March?", ["paint"]),
        ("What did we talk about in January?", []),
        ("Which movie did you recommend last night?", ["Paddington"]),
        ("Remind me how to prune the roses", ["roses"]),
        ("红烧肉要炖多久？", ["红烧肉"]),
        ("What came up yesterday?", ["Paddington"]),
        ("What was yesterday's conversation about?", ["Paddington"]),
        ("Recap last week", ["roses"]),
        ("What was the last thing I asked?", ["Paddington"]),
        ("What did we talk about Monday?", ["红烧肉"]),
        ("Who won the election yesterday?", []),
        ("What's the weather like today?", []),
        ("法国的首都是哪里？", []),
    ],
)
def test_the_block_holds_the_conversation_that_is_meant_and_no_other(diary, said, found):
    texts = [item.text for item in diary.recall.context(said).items]
    assert len(texts) == len(found)
    assert all(word in text for word, text in zip(found, texts, strict=True))


@pytest.mark.parametrize(
    ("said", "first", "days"),
    [
        ("last Tuesday", "2026-04-14", 1),
        ("last Wednesday", "2026-04-08", 1),
        ("Tuesday last week", "2026-04-07", 1),
        ("the day before yesterday", "2026-04-13", 1),
        ("three days ago", "2026-04-12", 1),
        ("last weekend", "2026-04-11", 2),
        ("over the weekend", "2026-04-11", 2),
        ("a few hours ago", "2026-04-15", 1),
        ("a fortnight ago", "2026-03-30", 7),
        ("last month", "2026-03-01", 31),
        ("last April", "2025-04-01", 30),
        ("on 3rd May, 2023", "2023-05-03", 1),
        ("February 29", "2024-02-29", 1),
        ("前天", "2026-04-13", 1),
        ("十二天前", "2026-04-03", 1),
        ("上个月", "2026-03-01", 31),
        ("去年十二月", "2025-12-01", 31),
        ("3月5号", "2026-03-05", 1),
    ],
)
def test_words_of_time_name_days_in_the_devices_zone(said, first, days):
    start = datetime.fromisoformat(first).replace(tzinfo=NOW.tzinfo).timestamp()
    assert query.read(said, (), NOW).periods[0] == (start, start + days * 86_400)


@given(
    st.lists(
        st.sampled_from(["99", "0", "十", "几", "月", "号", "年", "前", "上", "周", "²", "٣", " "])
        | st.sampled_from(["May ", "in ", "years ago", "laſt week", "in aprİl", "on frıday"])
        | st.text(max_size=3)
    ).map("".join)
)
def test_any_text_reads_as_a_query_whose_periods_run_forwards(said):
    assert all(start < end for start, end in query.read(said, (), NOW).periods)


def test_a_follow_up_searches_with_the_turn_before_it(open_memory):
    memory = open_memory(wakeup_max_items=0)
    mia = memory.facts.add("Mia turned seven in June.")
    memory.sessions.record("a", "What is my daughter called?", "Mia.")
    assert memory.recall.context("And how old is she?", session_id="a").fact_ids == (mia.id,)
    assert not memory.recall.context("And how old is she?").items
    assert not memory.recall.context("How old is the moon?", session_id="a").items


def test_a_conversation_is_not_recalled_to_itself_and_a_fact_is_not_told_twice(memory):
    memory.sessions.record("a", "Remember the bins go out on Monday", "Okay.")
    assert {hit.type for hit in memory.recall.search("bins", session_id="a")} == {"fact"}
    recall = memory.recall.context("Do the bins go out on Monday?")
    assert (recall.standing + recall.relevant).count("bins") == 1


def test_replaced_and_expired_facts_are_never_offered(open_memory):
    clock = [NOW]
    memory = open_memory(now=lambda: clock[0])
    memory.sessions.record(None, "Remember I live in Paris", "")
    memory.sessions.record(None, "Remember I moved to Berlin", "")
    memory.facts.add("The guest room is 77.", ttl_seconds=86_400)
    assert "77" in memory.recall.context("Hello").standing
    clock[0] += timedelta(2)
    assert not memory.recall.search("Paris guest room")
    recall = memory.recall.context("Do I live in Paris? What is the guest room?")
    assert "Berlin" in recall.standing
    assert not any(word in recall.standing + recall.relevant for word in ("Paris", "77"))


def test_allergies_and_instructions_outlast_any_number_of_newer_preferences(tmp_path):
    contents = [f"Always water plant {n} first." for n in range(300)]
    contents += ["Answer in Chinese.", "I am allergic to penicillin."]
    facts = [Fact(id=text, kind="preference", content=text) for text in contents]
    text = standing(facts, "", MemoryOptions(folder=tmp_path), NOW).text
    assert "Chinese" in text
    assert "penicillin" in text


def test_a_long_reply_is_cut_to_the_part_that_was_asked_about():
    text = "Plan my trip\n→ " + "Pack light. " * 60 + "The ferry leaves at nine."
    assert "ferry leaves at nine" in excerpt(text, "When is the ferry?", 200)


@given(st.integers(0, 900), st.lists(st.text(max_size=600), max_size=6))
def test_the_block_stays_within_its_size(limit, texts):
    options = MemoryOptions(folder=None, context_max_chars=limit)
    fixed = standing([Fact(id=text, content=text) for text in texts[::2]], "ana", options, NOW)
    hits = [Hit("exchange", "s", f"{text}\n→ {text}", "", 1, strong=True) for text in texts]
    recall = block.build(fixed, block.Found([], hits, texts), {}, "", options, NOW)
    assert len("\n\n".join(filter(None, [recall.standing, recall.relevant]))) <= limit


SAYINGS = st.lists(st.sampled_from(["tea", "teapot", "rain", "花生", "bus"]), max_size=4).map(
    " ".join
)


@given(st.lists(st.tuples(st.sampled_from("abc"), st.lists(SAYINGS, max_size=5))))
def test_an_index_kept_up_step_by_step_scores_as_a_fresh_one(steps):
    def scores(index):
        asked = query.read("tea bus 花生", (), datetime.now(UTC))
        words = ranking.match_words(index, asked)
        return {
            entry: (round(float(words.own[slot]), 3), round(float(words.nearby[slot]), 3))
            for slot, entry in enumerate(index.entries)
            if entry
        }

    kept, fresh, sessions = Index(), Index(), {}
    for key, sayings in steps:
        exchanges = tuple(Exchange(user=said, at=str(n)) for n, said in enumerate(sayings))
        sessions[key] = Session(id=key, exchanges=exchanges) if sayings else None
        kept.update(Delta(sessions={key: sessions[key]}))
    fresh.update(Delta(sessions=sessions))
    assert scores(kept) == scores(fresh)


def test_a_day_that_is_still_to_come_finds_facts_and_not_that_days_old_talk(diary):
    diary.facts.add("Swimming is on Monday.")
    assert diary.recall.search("What do I have on Monday?")[0].text == "Swimming is on Monday."
    assert not diary.recall.context("What do I have on Monday?").relevant


def test_a_greeting_calls_up_no_earlier_greeting(diary):
    diary.sessions.record("a", "Good morning!", "Morning.")
    assert not diary.recall.context("Good morning!").relevant


def test_a_pile_of_instructions_leaves_room_to_recall(open_memory):
    memory = open_memory(context_max_chars=1200)
    memory.facts.add("The spare key is under the pot.")
    for n in range(40):
        memory.facts.add(f"Never mention subject number {n}.")
    assert "pot" in memory.recall.context("Where is the spare key?").relevant
