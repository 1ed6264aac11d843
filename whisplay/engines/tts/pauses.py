"""The silence around a piece of speech, so that it starts at once and joins the next well."""

import numpy as np

from whisplay.contracts import Audio, Samples

SENTENCE_SECONDS = 0.28
CLAUSE_SECONDS = 0.14
QUIET = 0.01
"""Of the loudest sample."""
LEAD_SECONDS = 0.01
TAIL_SECONDS = 0.03


def has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def pause_after(text: str) -> float:
    """In seconds. Words with no mark after them run straight on."""
    last = text.rstrip(" \t\n\"')]”’」』）")[-1:]
    if last in set(".!?…。！？"):
        return SENTENCE_SECONDS
    return CLAUSE_SECONDS if last in set(",;:—–，、；：") else 0.0


def sounding(samples: Samples, rate: int, peak: float = 0) -> slice:
    """Leaves out the silence at each end: what is faint beside the loudest sample, or `peak`."""
    level = np.abs(samples)
    loud = np.flatnonzero(level > QUIET * level.max(initial=peak))
    if not len(loud):
        return slice(len(samples), len(samples))
    return slice(
        max(0, loud[0] - round(LEAD_SECONDS * rate)), loud[-1] + round(TAIL_SECONDS * rate)
    )


def paced(samples: Samples, rate: int, text: str) -> Audio:
    """`samples` with no silence before them, and the pause that `text` calls for after."""
    speech = samples[sounding(samples, rate)]
    pause = round(pause_after(text) * rate) if len(speech) else 0
    return Audio(np.pad(speech, (0, pause)), rate, text)
