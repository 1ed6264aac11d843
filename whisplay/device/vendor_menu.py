"""Whisplay's entry in the menu of whisplay-daemon: `vendor_menu SOCKET [COMMAND ...]`.

It brings a running Whisplay to the front. Only if none runs does it become COMMAND.
"""

import os
import pwd
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from whisplay.device.vendor_link import APP_ID, request, subscribe, take_seat

# A daemon that runs as root would leave files that their owner cannot write.
_AS_OWNER = '[ "$(id -u)" != 0 ] || exec runuser -u "$0" -- "$@"; exec "$@"'


def launch_command(path: Path, start: Sequence[str]) -> str:
    """The line for the daemon's shell."""
    entry = [sys.executable, "-m", "whisplay.device.vendor_menu", str(path), *start]
    if uid := os.getuid():
        entry = ["sh", "-c", _AS_OWNER, pwd.getpwuid(uid).pw_name, *entry]
    return shlex.join(entry)


def choose(path: Path, start: Sequence[str]) -> None:
    if seat := take_seat(path):
        seat.close()
        if not start:
            sys.exit("Whisplay's service is stopped. Run: sudo systemctl start whisplay")
        os.execv(start[0], list(start))
    link, events = subscribe(path, APP_ID)
    with link:
        request(path, "app.focus.acquire", {"app_id": APP_ID})
        # The daemon takes the screen back as soon as the process that it launched ends.
        for event in events:
            if event.get("event") == "app_focus_revoked":
                return


if __name__ == "__main__":
    try:
        choose(Path(sys.argv[1]), sys.argv[2:])
    except OSError as error:
        sys.exit(f"Whisplay could not be brought to the front: {error}")
