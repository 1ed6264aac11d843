"""People and devices from end to end: the commands, and the daemon on virtual hardware."""

import json
import os
from unittest import mock

from tests.command import environment, settings_for
from tests.memory.storage.databases.conftest import on
from whisplay.cli import main
from whisplay.testing import ScriptedModel, harness

WORDS_ONLY = {"MEMORY_SEMANTIC": "false", "LLM_SERVER": "ollama"}


def room(folder, name):
    (folder / name).mkdir()
    (folder / name / ".env").touch()
    return folder / name


async def told(kit, model, said):
    """The reply, and the prompt if the model was asked."""
    turns = len(kit.turns)
    await kit.type(said)
    await kit.until(lambda: len(kit.turns) > turns)
    asked = [r for r in model.requests if r[-1].content.endswith(said)]
    return kit.turns[-1].reply, "\n".join(m.content for m in asked[-1]) if asked else ""


@on("redis")
async def test_two_devices_share_people_and_outlast_their_server(home, tmp_path):
    env, model = settings_for(**home.settings, **WORDS_ONLY), ScriptedModel("Okay.")
    async with (
        harness(room(tmp_path, "kitchen"), env, model=model) as kitchen,
        harness(
            room(tmp_path, "bedroom"), env | {"WHISPLAY_PERSON": "Ana"}, model=model
        ) as bedroom,
    ):
        await told(kitchen, model, "This is Ana.")
        assert kitchen.status.person == "ana"
        await told(kitchen, model, "Remember my locker code is 4821.")
        await told(kitchen, model, "Remember for everyone that the bins go out on Monday.")
        await told(kitchen, model, "Remember you sit on the kitchen shelf.")
        _, prompt = await told(bedroom, model, "Which shelf is my locker code on?")
        assert "4821" in prompt and "bins" in prompt and "kitchen" not in prompt

        await kitchen.advance(301)
        assert kitchen.status.person == ""
        _, prompt = await told(kitchen, model, "What is the locker code?")
        assert "4821" not in prompt and "bins" in prompt and "kitchen" in prompt

        await told(kitchen, model, "Forget that the bins go out on Monday.")
        assert "Monday." not in (await told(bedroom, model, "When is the rubbish due?"))[1]

        home.server.kill()
        try:
            assert (await told(bedroom, model, "Tell me about otters."))[0] == "Okay."
            assert "I can't reach my memory." in bedroom.status.warnings
        finally:
            home.server.start()
        await told(bedroom, model, "And about seals?")
    (session,) = home.device().sessions.list(person="ana")[:1]
    assert [e.user for e in session.exchanges[-2:]] == ["Tell me about otters.", "And about seals?"]


@on("sqlite")
def test_an_export_of_everyone_moves_between_stores_whole(home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("whisplay.cli.start_logging", lambda: None)

    def memory(settings, *args):
        with mock.patch.dict(os.environ, environment(settings_for(**settings)), clear=True):
            status, printed = main(["memory", *map(str, args), "--json"]), capsys.readouterr()
        assert status == 0, printed.err
        return json.loads(printed.out)

    (tmp_path / ".env").touch()
    memory({"WHISPLAY_PERSON": "Ana"}, "add", "I like tea.", "--tag", "food", "--ttl", 600)
    memory({}, "add", "The gate sticks.", "--for", "household", "--person", "ana")
    memory({}, "state", "s", "language", "French", "--person", "Bob")
    memory({}, "export", "--everyone", "all.json")
    assert memory(home.settings, "import", "all.json")["facts"] == 2
    assert memory(home.settings, "import", "all.json")["facts"] == 0
    whole = json.loads((tmp_path / "all.json").read_bytes())
    assert memory(home.settings, "export", "--everyone") == whole
    assert [row["name"] for row in memory(home.settings, "people")] == ["default", "Ana", "Bob"]
    assert memory(home.settings, "state", "s", "language", "--person", "bob") == "French"
    assert memory(home.settings, "prune", "--older-than", 0, "--everyone") == {"sessions": 1}
