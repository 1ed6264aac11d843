"""The routes that change the settings. Nothing that they can set names a program or a file."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from aiohttp import web

from whisplay.contracts import UsageError
from whisplay.settings import Settings, shown
from whisplay.settings.conversation import BUILT_IN_WORDS, WakeWord
from whisplay.settings.declaration import Setting
from whisplay.settings.editing import meaning, text_of, with_keys_kept_home
from whisplay.settings.envfile import save
from whisplay.settings.memory import Memory
from whisplay.settings.models import SERVICES, Models
from whisplay.settings.sections import declared, skill_sections
from whisplay.settings.speech import Speech
from whisplay.web.backend import Configuration
from whisplay.web.fields import fields

_VALUE_CHARS = 2000
_VOICES = [f"en_US-{name}-medium" for name in ("ljspeech", "kristin", "john", "norman")]
_VOICES += ["en_GB-cori-medium"]
_TYPED: list[Setting[Any]] = [
    *(each for it in SERVICES.values() for each in (it.url, it.key, it.model)),
    *(Memory.enabled, WakeWord.enabled),
]


class Setup:
    def __init__(self, configuration: Configuration) -> None:
        self._given, self._running = configuration, configuration.settings
        self._saving = asyncio.Lock()
        self._run = secrets.token_hex(8)
        # A voice or a wake word could be a path, so those are chosen and never typed.
        self._choices: dict[Setting[Any], Sequence[str]] = {
            Models.server: [*SERVICES, *["local"] * configuration.starter_fits],
            Speech.piper_voice: _VOICES,
            WakeWord.words: BUILT_IN_WORDS,
        }
        of_skills = [each for each in declared() if each.on_page]
        self._choices |= {it: it.on_page for it in of_skills if isinstance(it.on_page, tuple)}
        self._editable = {it.name: it for it in (*_TYPED, *of_skills, *self._choices)}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/v1/setup", self._show),
            web.patch("/api/v1/setup", self._save),
            web.post("/api/v1/setup/test/{part:model|home}", self._test),
            web.post("/api/v1/restart", self._restart),
        ]

    async def _show(self, _: web.Request) -> web.Response:
        _text, saved = await asyncio.to_thread(self._draft, {})
        rows, running, in_file = shown(saved), self._running, {str(saved.file)}
        settings = {
            name: {
                "value": None if setting.secret else rows[name]["value"],
                "set": saved.is_set(setting),
                "fixed": name in running.environ,
                "choices": self._choices.get(setting),
            }
            for name, setting in self._editable.items()
        }
        services = {
            name: {"url": it.url.name, "key": it.key.name, "model": it.model.name}
            for name, it in SERVICES.items()
        }
        waiting = [
            name
            for name, value in saved.values.items()
            if value != running.values[name]
            and (name in self._editable or {saved.sources[name], running.sources[name]} & in_file)
        ]
        skills = {
            section.title: [
                {"name": it.name, "label": it.asked_as or it.name, "secret": it.secret}
                for it in section.declared()
                if it.on_page
            ]
            for section in skill_sections().values()
        }
        forms = {"settings": settings, "services": services, "skills": skills}
        return web.json_response({**forms, "needsRestart": waiting, "run": self._run})

    async def _save(self, request: web.Request) -> web.Response:
        values = await self._values(request)
        async with self._saving:
            text, _ = await asyncio.to_thread(self._draft, values)
            await asyncio.to_thread(save, self._running.file, text)
        return await self._show(request)

    async def _test(self, request: web.Request) -> web.Response:
        _, draft = await asyncio.to_thread(self._draft, await self._values(request))
        findings, models = await self._given.test(request.match_info["part"], draft)
        return web.json_response({"findings": list(map(asdict, findings)), "models": models})

    async def _restart(self, _: web.Request) -> web.Response:
        await asyncio.to_thread(self._draft, {})  # With a bad setting it would not come back.
        self._given.restart()
        return web.json_response({}, status=202)

    async def _values(self, request: web.Request) -> dict[str, str]:
        """An empty one goes back to the default."""
        values = (await fields(request)).table("values")
        for name, value in values.items():
            if not (setting := self._editable.get(name)):
                raise UsageError(f"{name:.60} cannot be set from the page. Edit .env.")
            if name in self._running.environ:
                raise UsageError(f"{name} is set in the environment, which comes before .env.")
            if len(value) > _VALUE_CHARS or not value.isprintable():
                raise UsageError(f"{name} takes one short line of text.")
            if value and value not in (choices := self._choices.get(setting, [value])):
                raise UsageError(f"{name} takes one of {', '.join(choices)} here.")
        return values

    def _draft(self, values: Mapping[str, str]) -> tuple[str, Settings]:
        running = self._running
        text = with_keys_kept_home(text_of(running.file), values, running)
        return text, meaning(text, running.file, running.environ)
