"""Sizes well above real use. Past them memory refuses, rather than slow down or run out of RAM."""

from whisplay.contracts import UsageError

FILE_BYTES = 128 * 2**20
NESTING = 64
FACT_CHARS = 10_000
UTTERANCE_CHARS = 100_000
REPLY_CHARS = 200_000
LIFETIME_SECONDS = 100 * 365 * 86_400


def check_length(text: str, limit: int, what: str) -> None:
    if len(text) > limit:
        raise UsageError(
            f"{what} has {len(text):,} characters, and memory keeps {limit:,} at most. Shorten it.",
            brief="That is too long to remember.",
        )


def is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(NESTING + 1):
        nests = [item for item in level if isinstance(item, dict | list)]
        if not nests:
            return False
        level = [v for nest in nests for v in (nest.values() if isinstance(nest, dict) else nest)]
    return True
