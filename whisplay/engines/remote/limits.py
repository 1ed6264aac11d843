"""What servers are allowed, whatever their protocol: limits that suit a waiting person."""

from whisplay.contracts import Audio

KEEP_ALIVE_SECONDS = 120.0
SPEAKING_SECONDS = 15.0
LISTENING_SECONDS = 15.0
MOST_BYTES = 32 * 2**20
"""Of one answer: minutes of sound, where a sentence was asked for."""
MOST_TEXT_BYTES = 8 * 2**20
"""A stream spends some 300 bytes on each token, so this is minutes of thinking."""
MOST_ERROR_BYTES = 2**16


def listening_seconds(audio: Audio) -> float:
    return LISTENING_SECONDS + audio.seconds
