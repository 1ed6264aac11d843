import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.contracts import Heard, Perform
from whisplay.language.sentences import as_sentence
from whisplay.memory.facts.finding import Explicit
from whisplay.memory.facts.keeping import infer
from whisplay.skills import remember
from whisplay.testing import FakeClock

LEADS = ["", "Hey, ", "Actually, ", "I'd like you to ", "Could you please ", "请"]
ORDERS = ["remember ", "remember that ", "don't forget ", "remember for everyone that ", "记住"]
ORDERS += ["remember until Friday that ", "keep in mind, "]
TOLD = ["my locker code is 4821", "Will is my brother", "I run. It helps me sleep", "我对花生过敏"]
ENDS = ["", ".", "!", ", thanks.", "，谢谢"]


@given(*map(st.sampled_from, (LEADS, ORDERS, TOLD, ENDS)))
def test_the_finder_draws_the_fact_that_the_skill_stored(lead, order, told, end):
    said = lead + order + told + end
    stored = remember.match(FakeClock(), Heard(said)).action.content
    assert stored[:-1] == told
    assert Explicit().find(said) == [as_sentence(stored)]


@pytest.mark.parametrize(
    "said",
    ["Remember my locker code", "Remember my wife's birthday.", "记住我的密码", "Remember me?"],
)
def test_an_order_that_tells_nothing_stores_nothing(said):
    assert not isinstance(remember.match(FakeClock(), Heard(said)), Perform)
    assert infer(said) == []
