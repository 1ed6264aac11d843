"""What this machine is, for the defaults that depend on it."""

import os
from contextlib import suppress
from pathlib import Path


def ram_mb() -> int:
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") // 2**20


def pi_model() -> str | None:
    """Such as "Raspberry Pi 5 Model B Rev 1.0"; None on any other computer."""
    try:
        model = Path("/proc/device-tree/model").read_text(errors="replace").rstrip("\0\n")
    except OSError:
        return None
    return model if "Raspberry Pi" in model else None


def identity() -> str:
    """A Pi's serial number comes first, as a cloned SD card shares the other two."""
    for path in ("/proc/device-tree/serial-number", "/etc/machine-id"):
        with suppress(OSError):
            if found := Path(path).read_text(errors="replace").strip("\0\n"):
                return found
    return os.uname().nodename


def country() -> str:
    """The code of the time zone's country, or empty."""
    zone = os.environ.get("TZ", "").lstrip(":") or os.path.realpath("/etc/localtime")
    with suppress(OSError):
        for line in Path("/usr/share/zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines():
            if line[:1] != "#" and zone.endswith(line.split("\t")[2]):
                return line[:2]
    return ""


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "whisplay"
