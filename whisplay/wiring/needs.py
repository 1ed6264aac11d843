"""Settings -> what the installer must provide: folders to write in, and optional packages."""

from pathlib import Path

from whisplay.settings import Settings
from whisplay.skills.mcp.settings import Mcp


def written_folders(settings: Settings) -> list[Path]:
    """Real paths, none inside another."""
    # Memory's is there even while it is off, so that turning it on needs no new install.
    wanted = [settings.data_dir, settings.model_dir, settings.memory.folder]
    if (url := settings.store.url) and url.kind == "sqlite":
        wanted.append(Path(url.database).parent)
    if settings.mempalace.enabled:
        # Its locks; its settings, log of writes and default palace; its model.
        wanted += [Path.home() / it for it in (".mempalace", ".config/mempalace", ".cache/chroma")]
        wanted += filter(None, [settings.mempalace.palace])
    if settings.of(Mcp).file.exists():
        # Where npx and uvx keep the servers that they fetch.
        wanted += [Path.home() / it for it in (".npm", ".cache/uv", ".local/share/uv")]
    folders = dict.fromkeys(folder.resolve() for folder in wanted)
    return [each for each in folders if not any(other in each.parents for other in folders)]


def extras(settings: Settings) -> list[str]:
    names = [settings.store.url.kind] if settings.store.url else []
    if any(path.suffix == ".tflite" for path in settings.wake_word.model_paths or ()):
        names.append("tflite")
    return names
