"""Lists: by voice, by a model's tools, and in their file."""

import json
import tempfile
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.needs import ROOT
from tests.talk import Talk
from whisplay.cli import main
from whisplay.contracts import Card, StoreError, UsageError
from whisplay.skills.lists import rules
from whisplay.skills.lists.file import ListsJson
from whisplay.skills.lists.household import Lists
from whisplay.skills.lists.tools import list_tools

FIXTURE = (ROOT / "tests/fixtures/lists-v1.json").read_text()
WAITING = {"shopping": ["milk", "two tins of tomatoes", "豆腐"], "camping": []}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/lists.json").write_text(FIXTURE)
    return tmp_path / "data/lists.json"


@pytest.fixture
def talk(path):
    return Talk(list_tools(Lists(path)), partial(rules.match, Lists(path)))


def test_the_command_shows_a_version_1_file(path, capsys):
    (env := path.parents[1] / ".env").touch()
    assert main(["--env-file", str(env), "lists", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == WAITING


async def test_a_list_is_read_and_shown(talk):
    reply = await talk.say("What's on the grocery list?")
    assert reply.text == "The shopping list has milk, two tins of tomatoes and 豆腐."
    assert talk.toolbox.results[0].card == Card("Shopping list", tuple(WAITING["shopping"]))
    assert (await talk.say("Is tomato on the list?")).text.startswith("Yes")
    assert "don't see eggs" in (await talk.say("Are eggs on the shopping list?")).text
    assert (await talk.say("Read my agenda list")).text.startswith("There is no agenda list. Your")


async def test_the_list_need_not_be_named_where_the_item_or_the_last_reply_tells(talk):
    assert not await talk.say("Do we need an umbrella?")
    assert not await talk.say("Put bread on there too")
    assert (await talk.say("Do we need milk?")).text == "Yes, the shopping list has milk."
    assert (await talk.say("Put bread on there too")).text == "I added bread to the shopping list."


async def test_what_is_unclear_is_asked_before_anything_changes(talk, path):
    assert (await talk.say("Add plum tomatoes to the list")).text.startswith("Which list")
    await talk.say("The shopping list")
    assert (await talk.say("Take milk and tomatoes off the list")).text.startswith("Which one")
    assert len(Lists(path).waiting()["shopping"]) == 4
    await talk.say("The plum ones are gone, I think")
    assert len(Lists(path).waiting()["shopping"]) == 4
    await talk.say("Take milk and tomatoes off the list")
    await talk.say("Plum tomatoes")
    assert Lists(path).waiting()["shopping"] == WAITING["shopping"][1:]


async def test_an_item_that_only_shares_a_word_is_not_taken_for_the_one_named(talk, path):
    await talk.say("Add ice cream to the shopping list")
    reply = await talk.say("Is cream on the shopping list?")
    assert reply.text == "I don't see cream on the shopping list. It does have ice cream."
    reply = await talk.say("Take cream off the shopping list")
    assert reply.text == "Shall I take ice cream off the shopping list?"
    assert "ice cream" in Lists(path).waiting()["shopping"]
    await talk.say("Yes")
    assert (await talk.say("Tick buying milk off the shopping list")).text.startswith(
        "Shall I tick off milk"
    )
    assert (await talk.say("Tick off tomatoes")).text.startswith("I ticked off two tins")
    assert Lists(path).waiting()["shopping"] == ["milk", "豆腐"]


async def test_clearing_waits_for_a_yes_and_undoing_keeps_later_changes(talk, path):
    await talk.say("Clear the shopping list")
    await talk.say("No")
    assert Lists(path).waiting() == WAITING
    await talk.say("Clear the shopping list")
    await talk.say("Yes")
    assert Lists(path).waiting() == {"camping": []}
    Lists(path).add("shopping", ["jam"])
    await talk.toolbox.do(talk.toolbox.last_change.undo.action)
    assert Lists(path).waiting()["shopping"] == [*WAITING["shopping"], "jam"]


async def test_a_model_reaches_the_same_list_by_any_of_its_names(talk):
    added = await talk.call("addToList", list="Grocery List", items=["Milk", "egg"])
    assert added == {"changed": ["egg"], "unchanged": ["Milk"]}
    assert await talk.call("readList", list="购物清单") == {
        "shopping": [*WAITING["shopping"], "egg"]
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FIXTURE[:60], "line"),
        (FIXTURE.replace('"version": 1', '"version": 2'), "version is 2"),
        (FIXTURE.replace('"camping"', '"shopping"'), "twice"),
        (FIXTURE.replace('"milk"', '["milk"]'), "text in quotes"),
        ('{"shopping": ["milk"]}', 'no "lists"'),
        (" " * 2**20 + "{}", "1 MB"),
    ],
    ids=range(6),
)
async def test_damage_is_said_and_never_saved_over(talk, path, content, cause):
    path.write_text(content)
    assert "damaged" in (await talk.say("Add jam to the shopping list")).text
    with pytest.raises(StoreError, match=cause):
        Lists(path).add("shopping", ["jam"])
    assert path.read_text() == content


def test_an_edit_by_hand_is_read_and_the_owners_keys_are_kept(path):
    path.write_text('{"note": 1, // mine\r\n"lists": {"Groceries": ["tea",],}}', "utf-16")
    Lists(path).add("shopping", ["jam"])
    assert json.loads(path.read_text()) == {
        "note": 1,
        "version": 1,
        "lists": {"shopping": ["tea", "jam"]},
    }
    assert "mine" in path.with_name("lists.json.bak").read_text("utf-16")


@settings(max_examples=40)
@given(
    *[st.lists(st.text(max_size=5) | st.sampled_from(["egg", "Eggs"]), max_size=4)] * 2, st.data()
)
def test_any_change_is_reversed_exactly(there, texts, data):
    with tempfile.TemporaryDirectory() as folder:
        lists = Lists(Path(folder, "lists.json"))
        lists.add("a", there)
        before = lists.file.read()
        changes = [lists.add, lists.remove, partial(lists.remove, tick=True)]
        try:
            change = data.draw(st.sampled_from(changes))(data.draw(st.sampled_from("ab")), texts)
        except UsageError:
            change = lists.clear("a")
        lists.reverse(change)
        assert lists.file.read() == before


@given(st.integers(0, len(FIXTURE)), st.text('{}[]",:1a', max_size=3))
def test_a_slip_anywhere_is_read_or_named(at, slip):
    try:
        lists = ListsJson().parse((FIXTURE[:at] + slip + FIXTURE[at + 1 :]).encode())
    except ValueError as error:
        lists = str(error)
    assert lists
