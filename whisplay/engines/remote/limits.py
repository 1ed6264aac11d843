"""What speech servers are allowed, whatever their protocol: limits that suit a waiting person."""

from whisplay.contracts import Audio

SPEAKING_SECONDS = 15.0
LISTENING_SECONDS = 15.0
MOST_BYTES = 32 * 2**20
"""Of one answer: minutes of sound, where a sentence was asked for."""


def listening_seconds(audio: Audio) -> float:
    return LISTENING_SECONDS + audio.seconds
