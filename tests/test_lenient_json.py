import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whisplay.lenient_json import JSON5_CHARS, parse


def read(text):
    return parse(text.encode(), if_blank=None)


def test_a_big_file_with_the_usual_slips_never_meets_the_slow_parser(monkeypatch):
    monkeypatch.setitem(sys.modules, "json5", None)
    rows = [{"text": "it's #1, ]"}] * JSON5_CHARS
    assert read(f"# Sam's\n{json.dumps(rows)[:-1]},]").data == rows
    with pytest.raises(ValueError, match="line 2"):
        read(f"{json.dumps(rows)[:-1]},\n'quoted']")


def test_a_small_file_may_be_json5_and_keeps_its_lines():
    parsed = read("[{a: 'x # }'}, # note\n{b: 1, b: 2}]")
    assert parsed.data == [{"a": "x # }"}, {"b": 2}]
    assert [(key, parsed.line_of(holder)) for key, holder in parsed.repeated] == [("b", 2)]


def test_the_fault_that_is_named_is_not_a_slip_that_is_allowed():
    with pytest.raises(ValueError, match="line 3"):
        read("{'a': 1,\n'b': 2\n'c': 3}")


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.text(), st.text(), min_size=1))
def test_text_inside_strings_is_never_taken_for_a_slip(data):
    assert read(f"/* ' */{json.dumps(data, ensure_ascii=False)[:-1]},}} # \"").data == data
