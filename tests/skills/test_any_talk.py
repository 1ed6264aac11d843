"""Every skill's examples, in any order, so that each meets turns that it was not written for."""

from random import Random

import pytest

from tests.talk import kitchen
from whisplay.language.data import languages
from whisplay.understanding.training import examples

TURNS = 300


@pytest.mark.parametrize("language", languages())
async def test_no_turn_of_a_random_talk_fails_or_goes_unanswered(tmp_path, language):
    lines = [each for each in examples.own(language) if each.tagged_for not in ("", "talk")]
    random = Random(0)
    async with kitchen(tmp_path) as home:
        for _ in range(TURNS // 5):
            skill = random.choice(lines).tagged_for
            for line in random.choices([each for each in lines if each.tagged_for == skill], k=5):
                assert await home.say(line.text), line.text
                assert "Something went wrong" not in (home.turn.error or ""), line.text
