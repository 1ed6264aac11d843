"""The household's own words."""

from functools import partial

import pytest

from tests.voices import MODELS, speech
from whisplay.engines.stt.near_names import near_misses, respelled
from whisplay.engines.stt.whisper import Whisper, model_folder
from whisplay.memory.assistant.names import names_in
from whisplay.skills.lists.household import Lists
from whisplay.wiring.speech import names_from


def test_names_come_from_facts_and_secrets_do_not():
    facts = [
        "My daughter is called Mia.",
        "Søren likes Lego. Likes tea, too.",
        "The wifi password is Marzipan.",
        "The Oakfield gate code is 1180.",
    ]
    assert names_in(facts) == ["Mia", "Søren", "Lego"]


@pytest.mark.parametrize(
    ("first", "prompted", "result"),
    [
        ("When is me a's party?", "When is Mia's party?", "When is Mia's party?"),
        ("Call Sorin and me a.", "Call Soren and Mia now.", "Call Soren and Mia."),
        ("Give me a minute.", "Give me a minute.", "Give me a minute."),
        ("Give me a minute.", "Mia, give me a minute.", "Give me a minute."),
        ("Make me a coffee.", "Make Mia coffee.", "Make me a coffee."),
        ("May I have one?", "Mia, I have one?", "May I have one?"),
        ("What time is it?", "Mia, Soren.", "What time is it?"),
    ],
)
def test_a_name_only_ever_replaces_what_sounds_like_it(first, prompted, result):
    misses = near_misses(first, ["Mia", "Soren", "妈妈", ""], {"me", "a", "may", "i"})
    assert respelled(first, misses, prompted) == result


async def test_a_name_is_spelled_as_stored_and_only_where_it_was_said():
    ears = Whisper(partial(model_folder, MODELS, "tiny"), ["en"], lambda: ["Mia", "Katelyn"])
    assert "Katelyn" in await ears.transcribe(speech("When is Caitlin coming home?"))
    assert "Mia" not in await ears.transcribe(speech("Give me a recipe for soup."))
    await ears.close()


def test_list_items_are_names_unless_they_tell_a_code(tmp_path):
    lists = Lists(tmp_path / "lists.json")
    lists.add("shopping", ["quinoa", "the wifi password is tulip", "locker 4096"])
    assert names_from([lists, object()]) == ["quinoa"]
