import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.language.sentences import sentences, with_spaces


@pytest.mark.parametrize(
    "parts",
    [
        ["Prof. Ito is at No. 5.", "He comes at 5 p.m. on Monday."],
        ["I take vitamin D.", "my dog is Rex"],
        ["Add 1.5 tsp. salt!", "Is that all?"],
        ["他说：“你好。”", "真的吗？！", "好"],
    ],
)
def test_what_is_heard_is_cut_where_a_reply_would_be(parts):
    assert sentences(" ".join(parts)) == parts


@given(st.text('Dr.!?。好 a1"\n', max_size=40))
def test_the_sentences_add_up_to_the_text(text):
    assert "".join(with_spaces(text)) == text
