"""The household's own words."""

from functools import partial

import pytest

from tests.voices import MODELS, speech
from whisplay.engines.stt.near_names import near_misses, respelled
from whisplay.engines.stt.whisper import Whisper, model_folder
from whisplay.memory.assistant.names import names_in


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
    assert respelled(first, near_misses(first, ["Mia", "Soren", "妈妈", ""]), prompted) == result


async def test_a_name_is_spelled_as_stored_and_only_where_it_was_said():
    ears = Whisper(partial(model_folder, MODELS, "tiny"), ["en"], lambda: ["Mia", "Katelyn"])
    assert "Katelyn" in await ears.transcribe(speech("When is Caitlin coming home?"))
    assert "Mia" not in await ears.transcribe(speech("Give me a recipe for soup."))
    await ears.close()
