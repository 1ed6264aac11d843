from types import SimpleNamespace

from whisplay import settings
from whisplay.contracts import Heard
from whisplay.testing import FakeClock
from whisplay.wiring.skills import SkillSet


def answer(folder, env, *, takes_tools=False, **connected):
    (folder / ".env").touch()
    skills = SkillSet(settings.load(folder / ".env", env), FakeClock())
    skills.connected = connected
    skills.router(SimpleNamespace(takes_tools=takes_tools), None, live=False)
    return next(s for s in skills.skills if s.name == "help").match(Heard("What can you do?")).text


def connector(*, there=True, skills=()):
    return SimpleNamespace(tools=lambda _: ["a tool"] * there, skills=skills, last_skills=())


def test_it_claims_only_what_this_device_can_do_now(tmp_path):
    assert "remember" in answer(tmp_path, {"MEMORY_ENABLED": "true"})
    assert "remember" not in answer(tmp_path, {"MEMORY_ENABLED": "false"})
    some = {"weather": connector(skills=[1]), "Trains": connector(), "mcp": connector(there=False)}
    assert answer(tmp_path, {}, **some).endswith("I can also give the weather.")
    assert answer(tmp_path, {}, takes_tools=True, **some).endswith("weather, and use Trains.")
