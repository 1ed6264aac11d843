"""Every sentence under examples/, through the parser and all the skills."""

from pathlib import Path

import pytest
import yaml

from tests.talk import kitchen

FILES = sorted(Path(__file__).with_name("examples").glob("*/*.yaml"))
WEATHER = {"WEATHER_ENABLED": "true", "WEATHER_URL": "http://127.0.0.1:9"}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}-{file.stem}")
async def test_each_sentence_gets_its_action_or_reply_or_is_left_to_the_model(file, tmp_path):
    given, misread = yaml.safe_load(file.read_bytes()), {}
    async with kitchen(tmp_path, WEATHER | {"GEOCODING_URL": WEATHER["WEATHER_URL"]}) as home:
        for text, expected in given.get("takes", {}).items():
            plan = await home.explain(text)
            if (plan.skill, got := _outcome(plan, expected)) != (file.stem, expected):
                misread[text] = plan.skill, got, plan.action, plan.reply
        for text in given.get("leaves", ()):
            if (plan := await home.explain(text)).skill:
                misread[text] = plan
    assert not misread, "\n".join(f"{text}: {got}" for text, got in misread.items())


def _outcome(plan, expected):
    if isinstance(expected, str):
        return expected if expected in plan.reply else plan.reply
    given = plan.action.arguments() | {"tool": plan.action.tool} if plan.action else {}
    given = {key: list(it) if isinstance(it, tuple) else it for key, it in given.items()}
    return {key: given.get(key) for key in expected} if plan.action else None
