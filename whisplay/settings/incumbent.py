"""What can be brought over from a whisplay-ai-chatbot folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from whisplay.settings.declaration import Setting
from whisplay.settings.envfile import read_env_file
from whisplay.settings.loading import PLACEHOLDER
from whisplay.settings.memory import Memory
from whisplay.settings.sections import declared


@dataclass
class Belongings:
    values: dict[str, str] = field(default_factory=dict)
    left_behind: list[str] = field(default_factory=list)
    """Why, for each line that would stop us from starting."""
    memory_file: Path | None = None


def belongings(folder: Path) -> Belongings:
    file = read_env_file(folder / ".env")
    found, ours = Belongings(left_behind=file.problems), {each.name: each for each in declared()}
    for name, text in file.values.items():
        if not (text := text.strip()) or text == "test" or PLACEHOLDER.fullmatch(text):
            continue
        try:
            found.values[name] = _anchored(ours[name], text, folder) if name in ours else text
        except (ValueError, OSError) as error:
            found.left_behind.append(f"{name} takes {ours[name].kind.expects}. {error}".rstrip())
    if "ENABLE_RAG" in found.values:
        found.values.setdefault("KNOWLEDGE_DIR", str(folder / "knowledge"))
    # Its memory is copied, never shared: the other program would drop what we add to the file.
    memory = folder / found.values.pop(Memory.folder.name, Memory.folder.default) / "memory.json"
    found.memory_file = memory if memory.is_file() else None
    return found


def _anchored(setting: Setting[Any], text: str, folder: Path) -> str:
    """`text`, with any relative path made to hold from another folder."""
    value = setting.kind.read(text, folder)
    if value == setting.kind.read(text, folder / "elsewhere"):
        return text
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
