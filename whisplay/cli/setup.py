"""`whisplay setup`: the installer's questions, which an owner can also answer again later."""

import argparse
import getpass
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from whisplay.cli.doctor import table
from whisplay.contracts import UsageError, WhisplayError
from whisplay.settings import Settings, export, machine
from whisplay.settings.declaration import Setting
from whisplay.settings.editing import meaning, text_of
from whisplay.settings.envfile import save, with_values
from whisplay.settings.incumbent import belongings
from whisplay.settings.masking import masked
from whisplay.settings.models import SERVICES, Models
from whisplay.settings.reference import env_example

_MODELS_SHOWN = 20
_NOTES = {
    "openai": "OpenAI, or any compatible server",
    "ollama": "Ollama, here or on another computer",
    "local": "the starter: no key, but small and often wrong",
}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from",
        dest="incumbent",
        type=Path,
        metavar="FOLDER",
        help="bring over whisplay-ai-chatbot's .env and memory",
    )
    parser.add_argument(
        "--list", choices=("folders", "extras"), help="only list what the settings need installed"
    )
    parser.add_argument(
        "--connect", action="store_true", help="ask about the connectors, in place of the model"
    )
    parser.set_defaults(handler=_handle, writes_settings=True)


def _handle(args: argparse.Namespace, settings: Settings) -> int:
    if args.list:
        from whisplay.wiring.needs import extras, written_folders

        for need in extras(settings) if args.list == "extras" else written_folders(settings):
            print(need)
        return 0
    try:
        return _set_up(settings.file, args.incumbent, connect=args.connect)
    except EOFError:
        raise WhisplayError("The answers ended early, so nothing was changed.") from None


def _set_up(file: Path, incumbent: Path | None, *, connect: bool) -> int:
    before, attended = text_of(file), os.isatty(0)
    text, memory_file = before or env_example(), None
    if attended and not incumbent and text == env_example():
        incumbent = _offer_incumbent()
    if incumbent:
        text, memory_file = _bring_over(text, incumbent.absolute())
    if connect:
        text = _choose_connectors(text, file)
    elif attended:
        text = _choose_model(text, file)
        print(f"For {_connector_names()}, run: whisplay setup --connect")
    else:
        text = _fit_board(text, file)
    if text != before:
        save(file, text)
        print(f"Wrote {file}. A running service needs: sudo systemctl restart whisplay")
    if memory_file:
        command = [sys.executable, "-m", "whisplay", "--env-file", str(file), "memory", "import"]
        if subprocess.run([*command, str(memory_file)], check=False).returncode:
            print(f"The memory was not brought over. Try: whisplay memory import {memory_file}")
            return 1
    return 0


def _settings(text: str, file: Path) -> Settings:
    return meaning(text, file, os.environ)


def _offer_incumbent() -> Path | None:
    folder = Path.home() / "whisplay-ai-chatbot"
    question = f"Bring over the settings and memory in {folder}? They stay there too."
    return folder if (folder / ".env").is_file() and _agrees(question) else None


def _bring_over(text: str, folder: Path) -> tuple[str, Path | None]:
    found = belongings(folder)
    if not (folder / ".env").is_file() and not found.memory_file:
        raise UsageError(f"{folder} holds no .env or memory of whisplay-ai-chatbot's.")
    for why in found.left_behind:
        print(f"Not brought over: {why}")
    memory_on = {"MEMORY_ENABLED": "true"} if found.memory_file else {}
    return with_values(text, found.values | memory_on), found.memory_file


def _too_small() -> str:
    """Empty if the starter fits."""
    from whisplay.wiring.doctor.engines import starter_fits

    return "" if starter_fits() else f"With {machine.ram_mb()} MB, the starter model does not fit."


def _fit_board(text: str, file: Path) -> str:
    if _settings(text, file).models.server != "local" or not (why := _too_small()):
        return text
    print(f"{why} Choose a server, on a terminal, with: whisplay setup")
    return with_values(text, {Models.server.name: "openai"})


def _choose_model(text: str, file: Path) -> str:
    import asyncio

    from whisplay.wiring.doctor import examine_model

    while True:
        settings = _settings(text, file)
        name = _ask_server(settings.models.server)
        values = {Models.server.name: name}
        if name == "local":
            return with_values(text, values)
        service = SERVICES[name]
        asked: dict[str, Setting[Any]] = {"Address": service.url}
        if name != "ollama":
            asked["API key"] = service.key
        for label, setting in asked.items():
            if answer := _ask_value(label, setting, settings):
                values[setting.name] = answer
        text = with_values(text, values)
        export(settings := _settings(text, file))
        if model := _ask_model(name, settings):
            text = with_values(text, {service.model.name: model})
        print("Asking it ...")
        findings = asyncio.run(examine_model(_settings(text, file)))
        print(table(findings))
        if findings[0].state != "failed" or not _agrees("Try again? No keeps these answers."):
            return text


def _connector_names() -> str:
    from whisplay.skills.finding import titled

    return ", ".join(kind.title for kind in titled() if kind.asks())


def _choose_connectors(text: str, file: Path) -> str:
    import asyncio

    from whisplay.skills.finding import titled
    from whisplay.wiring.doctor import examine_skill

    for kind in (each for each in titled() if each.asks()):
        settings = _settings(text, file)
        state = "on" if kind.is_on(settings) else "off"
        if input(f"{kind.title} is {state}. Set it up? [y/N] ").strip().lower().startswith("y"):
            for label, setting in kind.asks().items():
                if answer := _ask_value(label, setting, settings):
                    text = with_values(text, {setting.name: answer})
            print(table(asyncio.run(examine_skill(_settings(text, file), kind.title))))
    return text


def _ask_server(current: str) -> str:
    names = [*SERVICES, "local"]
    if why := _too_small():
        print(why)
        names.remove("local")
    print("Which language model should answer?")
    for number, name in enumerate(names, 1):
        print(f"  {number:2}. {name:11} {_NOTES.get(name, '')}".rstrip())
    default = current if current in names else names[0]
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    while True:
        answer = input(f"Number or name [{default}]: ").strip().lower() or default
        if (name := numbered.get(answer, answer)) in names:
            return name
        print(f"Give a number from 1 to {len(names)}, or one of those names.")


def _ask_model(server: str, settings: Settings) -> str:
    """Empty to keep what it is. A name that is not listed is taken too, as it may be an alias."""
    import asyncio

    from whisplay.wiring.model import model_choices

    setting = SERVICES[server].model
    names = asyncio.run(model_choices(settings, server))
    if not names:
        return _ask_value("Model", setting, settings)
    numbered = {str(number): name for number, name in enumerate(names[:_MODELS_SHOWN], 1)}
    print("The service offers:")
    for number, name in numbered.items():
        print(f"  {number:>2}. {name}")
    if len(names) > len(numbered):
        print(f"      and {len(names) - len(numbered)} more, which you can name.")
    while True:
        answer = input(f"Model, by number or name [{names[0]}]: ").strip() or names[0]
        if answer in numbered or not answer.isdigit():
            chosen = numbered.get(answer, answer)
            return "" if chosen == settings.models.value(setting) else chosen
        print(f"Give a number from 1 to {len(numbered)}, or a model's name.")


def _ask_value(label: str, setting: Setting[Any], settings: Settings) -> str:
    """Empty to keep what it is."""
    prompt = f"{label} [{masked(setting, settings.values[setting.name]) or 'none'}]: "
    while answer := (getpass.getpass if setting.secret else input)(prompt).strip():
        try:
            setting.kind.read(answer, settings.file.parent)
        except ValueError:
            print(f"It takes {setting.kind.expects}.")
        else:
            break
    return answer


def _agrees(question: str) -> bool:
    return not input(f"{question} [Y/n] ").strip().lower().startswith("n")
