"""What is sent, kept and erased over several turns with the whole assistant."""

import asyncio

import pytest

from tests.talk import MODEL, kitchen

HOSTED = {"LLM_SERVER": "ollama"}
CARD = "My card is 4539 1488 0343 6467"


async def sent(home, text):
    assert await home.say(text) == MODEL
    return repr(home.model.requests[-1])


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).decode()


async def test_a_secret_that_never_became_a_fact_is_kept_from_later_turns(tmp_path):
    async with kitchen(tmp_path, HOSTED) as home:
        await home.say(CARD)
        assert "4539" not in await sent(home, "Tell me a joke")
        assert "4539" in await sent(home, "What's my card number?")
        assert "4539" not in await sent(home, "Tell me a joke")


@pytest.mark.parametrize(
    ("said", "goes"),
    [
        ("Who won the cup last year?", False),
        ("What did we talk about last time?", False),
        ("What is the outlook for lymphoma?", True),
    ],
)
async def test_a_word_of_time_in_common_sends_no_diagnosis(tmp_path, said, goes):
    async with kitchen(tmp_path, HOSTED) as home:
        await home.say("Remember I was diagnosed with lymphoma last spring")
    async with kitchen(tmp_path, HOSTED) as home:
        assert ("lymphoma last spring" in await sent(home, said)) == goes


@pytest.mark.parametrize(
    ("order", "gone"),
    [
        ("Forget the wifi password", "marzipan77"),
        ("Wipe the wifi password", "marzipan77"),
        ("Forget my card number", "4539"),
    ],
)
async def test_a_secret_told_without_its_name_is_forgotten_and_no_other(tmp_path, order, gone):
    told = {
        "marzipan77": "Remember the wifi is marzipan77",
        "otter": "Remember the Netflix password is otter",
        "7731": "Remember the gate code is 7731",
        "4539": CARD,
    }
    async with kitchen(tmp_path, HOSTED) as home:
        for line in (*told.values(), "What's my card number?"):
            await home.say(line)
        assert (await home.say(order)).endswith("Shall I forget that?")
        await home.say("Yes")
    assert {value for value in told if value not in on_disk(tmp_path)} == {gone}


@pytest.mark.parametrize(
    "said",
    [
        'Remember that Dad calls the dog "Sir Biscuit" and set a timer for 5 minutes',
        'Set a timer for 5 minutes and remember that Dad calls the dog "Sir Biscuit"',
    ],
)
async def test_a_fact_keeps_its_quotation_marks_beside_another_request(tmp_path, said):
    async with kitchen(tmp_path) as home:
        reply = await home.say(said)
        assert 'Dad calls the dog "Sir Biscuit".' in reply
        assert "Timer set for 5 minutes." in reply


async def test_an_undo_after_forgetting_takes_back_no_other_fact(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Remember that Osk likes figs")
        await home.say("Remember the shed code is 8842")
        await home.say("Forget the shed code")
        assert "can't bring back" in await home.say("Undo that")
        assert "Osk likes figs" in await home.say("What do you remember about me?")
        await home.say("Remember that Tilda likes plums")
        assert "taken back that Tilda likes plums" in await home.say("Undo that")


async def test_an_undo_does_not_bring_back_a_code_forgotten_on_the_page(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Remember the shed code is 8842")
        await home.say("Add shed code 8842 to my to-do list")
    async with kitchen(tmp_path, person="Ana") as home:
        await home.say("Clear my to-do list")
        await home.say("Yes")
        assert "nothing" in await home.say("What's on my to-do list?")
        memory = home.app.parts.saved_history.library
        plan = await asyncio.to_thread(memory.forgetting.matching, "shed code")
        await asyncio.to_thread(memory.forgetting.carry_out, plan)
        assert "8842" not in await home.say("Undo that")
    assert "8842" not in (tmp_path / "data" / "lists.json").read_text()


async def test_a_reason_for_dropping_a_matter_is_not_erased(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Remember I like liquorice")
        await home.say("Forget that, I like liquorice")
        assert "you like liquorice" in await home.say("What do you remember about me?")
        assert "I've forgotten" in await home.say("Forget that I like liquorice")
