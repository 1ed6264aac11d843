"""Results on standard output; logs and progress on standard error."""

import argparse
import json
import logging
import os
import sys
from typing import Any

from whisplay.contracts import Progress
from whisplay.printing import escaped, printable


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def emit(args: argparse.Namespace, data: object, text: str) -> None:
    print(
        escaped(json.dumps(data, ensure_ascii=False)) if args.json else printable(text), flush=True
    )


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        level = f"{record.levelname.lower()}: " if record.levelno != logging.INFO else ""
        return level + printable(super().format(record))


def start_logging() -> None:
    if (original := sys.__stderr__) and sys.stderr is original:
        # While it looks for sound cards, sounddevice points descriptor 2 at /dev/null.
        own, encoding = os.dup(2), original.encoding
        sys.stderr = os.fdopen(own, "w", 1, encoding, "backslashreplace", closefd=False)
    handler = logging.StreamHandler()
    handler.setFormatter(_Plain())
    # Libraries stay at warning whatever LOG_LEVEL says: at debug they print request headers.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])


class ProgressBars:
    """One bar for each download or conversion, redrawn seldom where it goes to a log."""

    def __init__(self) -> None:
        self._label: str | None = None
        self._bar: Any = None

    def __call__(self, progress: Progress | None) -> None:
        from tqdm import tqdm

        label = progress.label if progress else None
        if label != self._label:
            if self._label is not None:
                self._bar.close()
            self._label = label
            if progress:
                self._bar = tqdm(
                    desc=label,
                    total=progress.total or None,
                    unit="",
                    unit_scale=True,
                    mininterval=0.2 if sys.stderr.isatty() else 10,
                )
        if progress:
            self._bar.total = progress.total or None
            self._bar.update(progress.done - self._bar.n)
