"""Lists: by voice, by a model's tools, and in their file."""

import json
import tempfile
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.needs import ROOT
from tests.talk import MODEL, kitchen
from whisplay.cli import main
from whisplay.contracts import Card, StoreError, UsageError
from whisplay.skills.lists.file import ListsJson
from whisplay.skills.lists.household import Lists
from whisplay.skills.lists.items import same

FIXTURE = (ROOT / "tests/fixtures/lists-v1.json").read_text()
WAITING = {"shopping": ["milk", "two tins of tomatoes", "豆腐"], "camping": []}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/lists.json").write_text(FIXTURE)
    return tmp_path / "data/lists.json"


@pytest.fixture
async def talk(path):
    async with kitchen(path.parents[1]) as home:
        yield home


@pytest.fixture
async def home(tmp_path):
    async with kitchen(tmp_path) as home:
        yield home


@pytest.fixture
def waiting(tmp_path):
    return Lists(tmp_path / "data/lists.json").waiting


async def tell(home, *sentences):
    """The last reply."""
    return [await home.say(each) for each in sentences][-1]


def test_the_command_shows_a_version_1_file(path, capsys):
    (env := path.parents[1] / ".env").touch()
    assert main(["--env-file", str(env), "lists", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == WAITING


async def test_a_list_is_read_and_shown(talk):
    reply = await talk.say("What's on the grocery list?")
    assert reply == "The shopping list has milk, two tins of tomatoes and 豆腐."
    assert talk.app.assistant.status.current.card == Card(
        "Shopping list", tuple(WAITING["shopping"])
    )
    assert (await talk.say("Is tomato on the list?")).startswith("Yes")
    assert "don't see eggs" in await talk.say("Are eggs on the shopping list?")
    assert (await talk.say("Read my agenda list")).startswith("There is no agenda list. Your")


async def test_the_list_need_not_be_named_where_the_item_or_the_last_reply_tells(talk):
    assert await talk.say("Do we need an umbrella?") == MODEL
    assert await talk.say("Put bread on there too") == "Shall I add bread to the shopping list?"
    assert await talk.say("Do we need milk?") == "Yes, the shopping list has milk."
    assert await talk.say("Put bread on there too") == "I added bread to the shopping list."


async def test_what_is_unclear_is_asked_before_anything_changes(talk, path):
    assert await talk.say("Add pegs to the list") == "Which list: shopping or camping?"
    assert await talk.say("Camping") == "I added pegs to the camping list."
    await talk.say("Add plum tomatoes to the shopping list")
    assert (await talk.say("Take milk and tomatoes off the list")).startswith("Which one")
    assert len(Lists(path).waiting()["shopping"]) == 4
    await talk.say("They are all gone, I think")
    assert len(Lists(path).waiting()["shopping"]) == 4
    await talk.say("Take milk and tomatoes off the list")
    await talk.say("Plum tomatoes")
    assert Lists(path).waiting()["shopping"] == WAITING["shopping"][1:]


async def test_an_item_that_only_shares_a_word_is_not_taken_for_the_one_named(talk, path):
    await talk.say("Add ice cream to the shopping list")
    reply = await talk.say("Is cream on the shopping list?")
    assert reply == "I don't see cream on the shopping list. It does have ice cream."
    reply = await talk.say("Take cream off the shopping list")
    assert reply == "Shall I take ice cream off the shopping list?"
    assert "ice cream" in Lists(path).waiting()["shopping"]
    await talk.say("Yes")
    assert (await talk.say("Tick buying milk off the shopping list")).startswith(
        "Shall I tick off milk"
    )
    assert (await talk.say("Tick off tomatoes")).startswith("I ticked off two tins")
    assert Lists(path).waiting()["shopping"] == ["milk", "豆腐"]


async def test_clearing_waits_for_a_yes_and_undoing_keeps_later_changes(talk, path):
    await talk.say("Clear the shopping list")
    await talk.say("No")
    assert Lists(path).waiting() == WAITING
    await talk.say("Clear the shopping list")
    await talk.say("Yes")
    assert Lists(path).waiting() == {"camping": []}
    Lists(path).add("shopping", ["jam"])
    await talk.say("Undo that")
    assert Lists(path).waiting()["shopping"] == [*WAITING["shopping"], "jam"]


@pytest.mark.parametrize(
    ("said", "left"),
    [
        (["We're out of milk", "and eggs", "actually not eggs"], {"shopping": ["milk"]}),
        (["牛奶没了", "还有鸡蛋", "鸡蛋不要了"], {"shopping": ["牛奶"]}),
        (["Add milk", "Make that oat milk"], {"shopping": ["oat milk"]}),
        (["Add milk", "Make that oat milk", "Undo that"], {"shopping": ["milk"]}),
        (["Add jam", "and ring the vet"], {"shopping": ["jam"], "to-do": ["ring the vet"]}),
        (["Start a new list", "beach", "and crisps"], {"beach": ["crisps"]}),
        (["Is jam on the list?", "Do we need bread?", "Add it then"], {"shopping": ["bread"]}),
        (["Add milk", "Add jam and remove the milk"], {"shopping": ["jam"]}),
        (["Add milk", "Add bread and take the milk off"], {"shopping": ["bread"]}),
        (["Add milk", "Take the milk off the list and add jam"], {"shopping": ["jam"]}),
        (["牛奶没了", "把苹果加到购物清单，然后把牛奶删掉"], {"shopping": ["苹果"]}),
        (["Add milk", "Remove an item from my list"], {"shopping": ["milk"]}),
        (["Add something to the list", "um"], {}),
        (
            ["Start a list called camping trip", "Put pegs on the camping list"],
            {"camping trip": ["pegs"]},
        ),
        (["Add milk", "Add two minutes"], {"shopping": ["milk"]}),
        (
            ["Add milk, eggs and jam to the list", "Remove the second item"],
            {"shopping": ["milk", "jam"]},
        ),
    ],
)
async def test_talk_goes_on_from_the_last_turn(home, waiting, said, left):
    await tell(home, *said)
    assert waiting() == left


async def test_a_food_or_a_chore_finds_its_list_among_several(talk, path):
    assert await talk.say("Add jam to the list") == "I added jam to the shopping list."
    assert (
        await talk.say("Add mow the lawn to the list") == "I added mow the lawn to the to-do list."
    )
    await talk.say("Put pegs on the camping list")
    assert await talk.say("We're out of butter") == "I added butter to the shopping list."


async def test_done_that_ticks_off_the_one_item_and_asks_if_there_are_more(home, waiting):
    await tell(home, "Add mow the lawn to the list", "What's on my to-do list?")
    assert await home.say("done that") == "I ticked off mow the lawn on the to-do list."
    await tell(home, "Add fix the gate and paint the shed", "What's on my to-do list?")
    assert await home.say("done that") == "What shall I tick off the to-do list?"
    await home.say("The first one")
    assert waiting() == {"to-do": ["paint the shed"]}


async def test_a_list_and_a_timer_in_one_breath_are_both_served(home, waiting, tmp_path):
    await home.say("Add teabags and set a timer for four minutes")
    assert waiting() == {"shopping": ["teabags"]}
    assert len(json.loads((tmp_path / "data/timers.json").read_text())["timers"]) == 1


@pytest.mark.parametrize(
    "pair",
    [("call James", "call Jamie"), ("beans", "beanie"), ("pay £20", "pay $20"), ("दाल", "दिल")],
)
@pytest.mark.parametrize("way", [1, -1])
async def test_items_that_differ_are_two(home, waiting, pair, way):
    gone, kept = pair[::way]
    await tell(home, *(f"Add {item} to the to-do list" for item in pair))
    assert waiting() == {"to-do": list(pair)}
    await tell(home, *[f"Take {gone} off the to-do list"] * 2)
    await home.call("removeFromList", list="to-do", items=[gone])
    assert waiting() == {"to-do": [kept]}


def test_only_case_articles_and_plurals_make_no_difference():
    alike = [("Eggs", "an egg"), ("berries", "berry"), ("the tomatoes", "tomato")]
    apart = [("iron", "ironing"), ("vitamin A", "vitamin"), ("call William", "call Williams")]
    assert [pair for pair in alike + apart if same(*pair)] == alike


async def test_the_reply_tells_where_items_were_parted_and_that_can_be_mended(home, waiting):
    milk, sausages = "two and a half litres of milk", "pork and apple sausages"
    reply = await home.say(f"Add {milk} and bread to the shopping list")
    assert reply == f"I added 2 things to the shopping list: {milk} and bread."
    reply = await home.say(f"Add {sausages} to the shopping list")
    assert reply == f"I added {sausages} to the shopping list, as one thing."
    await home.say("That's two things")
    assert waiting() == {"shopping": [milk, "bread", "pork", "apple sausages"]}
    await home.say("No, that's all one item")
    assert waiting() == {"shopping": [milk, "bread", sausages]}


async def test_a_long_list_is_counted_and_read_in_parts(talk, path):
    Lists(path).add("camping", [f"peg {number}" for number in range(1, 18)])
    reply = await talk.say("What's on the camping list?")
    assert reply.startswith("The camping list has 17 things: peg 1, ")
    assert reply.endswith("peg 8 and 9 more.")
    reply = await talk.say("What else?")
    assert reply.startswith("It also has peg 9, ") and reply.endswith("peg 16 and peg 17.")
    reply = await talk.say("Clear the camping list")
    assert reply == "The camping list has 17 things. Shall I clear it?"


@pytest.mark.parametrize(
    ("turns", "shopping"),
    [
        (["Add a box of tissues", "Make that two boxes of tissues"], ["two boxes of tissues"]),
        (["Add a box of tissues", "Actually make it three"], ["three boxes of tissues"]),
        (["Add milk", "Make it six pints", "Make that two"], ["two pints of milk"]),
        (["Add lemons", "Make that two"], ["two lemons"]),
        (["购物清单加上酱油", "酱油改成两瓶"], ["两瓶酱油"]),
        (["Add jam", "What's on the shopping list?", "Toothpaste"], ["jam", "Toothpaste"]),
        (["We need more Calpol"], ["Calpol"]),
        (["Add jam", "Add crumpets", "Get rid of the crumpets"], ["jam"]),
        (["Add jam", "Read the list", "I've done the shop so clear it", "Yes"], None),
        (["Add jam", "Clear the list and add bread", "Yes"], ["bread"]),
        (["Add jam", "Add bread", "Clear the list and add bread", "Yes"], ["bread"]),
        (["Add jam", "Clear the list and add bread", "No"], ["jam", "bread"]),
        (["Add jam", "Add bread", "Clear the list", "Yes"], None),
    ],
)
async def test_a_list_is_kept_as_a_family_talks(home, tmp_path, turns, shopping):
    for turn in turns:
        await home.say(turn)
    assert Lists(tmp_path / "data/lists.json").waiting().get("shopping") == shopping


async def test_an_item_moves_to_another_list_and_back(talk, path):
    await talk.say("Add batteries to the shopping list")
    before = Lists(path).waiting()
    reply = await talk.say("Move the batteries to the hardware list")
    assert reply == "I moved batteries to the hardware list."
    assert Lists(path).waiting() == WAITING | {"hardware": ["batteries"]}
    await talk.say("Undo that")
    assert Lists(path).waiting() == before
    assert await talk.say("Move the gloves to the shopping list") == "I don't see gloves to move."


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
    assert "damaged" in await talk.say("Add jam to the shopping list")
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
