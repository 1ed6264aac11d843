import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.memory.talking import MemoryTalk
from whisplay.language.sentences import as_sentence
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.memory.facts.keeping import asked_to_keep, infer

LEADS = ["", "Hey, ", "Actually, ", "I'd like you to ", "Could you please ", "请"]
ORDERS = ["remember ", "remember that ", "don't forget ", "remember for everyone that ", "记住"]
ORDERS += ["remember until Friday that ", "keep in mind, "]
TOLD = ["my locker code is 4821", "Will is my brother", "I run. It helps me sleep", "我对花生过敏"]
ENDS = ["", ".", "!", ", thanks.", "，谢谢"]


@pytest.fixture(scope="module")
def action(tmp_path_factory):
    with MemoryService(MemoryOptions(folder=tmp_path_factory.mktemp("memory"))) as memory:
        yield lambda said: asyncio.run(MemoryTalk(memory).action(said))


@given(*map(st.sampled_from, (LEADS, ORDERS, TOLD, ENDS)))
def test_the_finder_draws_the_fact_that_the_skill_stored(action, lead, order, told, end):
    said = lead + order + told + end
    stored = action(said).content
    assert stored[:-1] == told
    assert asked_to_keep(said) == [as_sentence(stored)]


@pytest.mark.parametrize(
    "said", ["Could you please 记住我对花生过敏", "remember until Friday that 我对花生过敏"]
)
def test_an_order_may_change_language_midway(action, said):
    assert action(said).content == "我对花生过敏。"
    assert bool(action(said).ttl_seconds) == ("until" in said)


@pytest.mark.parametrize(
    "said",
    ["Remember my locker code", "Remember my wife's birthday.", "记住我的密码", "Remember me?"],
)
def test_an_order_that_tells_nothing_stores_nothing(action, said):
    assert action(said) is None
    assert infer(said) == []
