from dataclasses import dataclass
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.contracts import BY_RULE, Action, UsageError
from whisplay.tools import tool


@dataclass(frozen=True)
class Order(Action[None]):
    tool = "order"

    dish: Annotated[str, "From the menu."]
    count: int = 1
    size: Literal["small", "large"] | None = None
    extras: tuple[str, ...] = ()
    paid: Annotated[bool, BY_RULE] = False


ORDER = tool(Order, None, "Orders a dish.")


def test_the_schema_is_the_actions_fields_less_those_that_only_rules_give():
    assert ORDER.parameters == {
        "type": "object",
        "properties": {
            "dish": {"type": "string", "description": "From the menu."},
            "count": {"type": "integer"},
            "size": {"type": "string", "enum": ["small", "large"]},
            "extras": {"type": "array", "items": {"type": "string"}},
        },
        "required": ["dish"],
    }


def test_arguments_are_read_as_a_model_meant_them():
    sent = {"dish": "soup", "count": "2", "size": "huge", "extras": "bread", "paid": True}
    assert ORDER.read(sent) == Order("soup", 2, None, ("bread",))
    with pytest.raises(UsageError, match="dish"):
        ORDER.read({"dish": " "})


ANY_JSON = st.recursive(st.none() | st.booleans() | st.floats() | st.text(), st.lists, max_leaves=4)


@given(st.dictionaries(st.sampled_from(["count", "size", "extras", "paid"]), ANY_JSON))
def test_any_json_gives_an_action_of_the_declared_types(sent):
    order = ORDER.read(sent | {"dish": "soup"})
    assert type(order.count) is int and order.size in (None, "small", "large") and not order.paid
    assert all(type(extra) is str for extra in order.extras)
