"""What the latency benchmark says and is told. The sentences are model-written."""

import json
import re
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from tests.voices import VOICES, speech
from whisplay.contracts import LISTENING_RATE, VOICE_FRAME, Audio
from whisplay.engines.listening.vad import SileroDetector
from whisplay.sound import join, read_audio, silence

UTTERANCES = Path(__file__).with_name("utterances.txt")
NOISE_DB = 15
ROOM_LEVEL = 0.001

# First sentences of 6 to 14 words; every other one has no comma.
REPLIES = [
    "That depends on a few things you already know. Let me explain.",
    "Well, the short answer is simpler than you might think. Here it is.",
    "Most people find the second method much easier to learn. Try it.",
    "If you have a little time, there is a good way to do it. Listen.",
    "There are several good answers to that. Here is one.",
    "Yes, that usually works very well. Give it a try.",
    "Scientists have studied this question for more than a hundred years. They disagree.",
    "In most cases, the simplest choice is also the best one. Start there.",
    "I would start with something small and build up from there over time. Go slowly.",
    "As far as anyone knows, nobody has found a better way. So keep going.",
    "Fresh ingredients always make a noticeable difference. Buy them today.",
    "The usual advice, which still holds today, is to be patient. It pays.",
]

# (words, seconds of pause, more words)
PAUSES = [
    ("I am visiting Lisbon in the spring.", 0.4, "What should I see?"),
    ("Tell me about elephants.", 0.4, "Keep it short."),
    ("What is the weather like", 0.4, "in northern Canada?"),
    ("My printer is broken.", 0.4, "How can I fix it?"),
    ("Set a timer for", 1.2, "twenty minutes."),
    ("Who is the author of", 1.2, "Treasure Island?"),
    ("Please find me a", 1.2, "recipe for lentil soup."),
    ("Should I buy apples or", 1.2, "oranges today?"),
    ("How long does it take to fly to", 1.2, "Tokyo from London?"),
    ("Can you tell me where", 1.2, "the nearest library is?"),
]


@dataclass
class Clip:
    text: str
    speech: Audio
    noise_level: float
    seed: int
    last_sound: float | None = None
    """Where the speech ends, in a recording that runs on."""

    def in_room(self, before, after):
        """With the room's sound before, under and after it."""
        samples = join([silence(before), self.speech, silence(after)]).samples
        noise = np.random.default_rng(self.seed).normal(size=len(samples))
        noise = np.convolve(noise, np.ones(4) / 2, "same") * self.noise_level
        return Audio((samples * 0.5 + noise * 0.5).astype(np.float32), LISTENING_RATE)


def _clip(number, text, sound):
    """Every third is noisy, and the voices take turns at being the noisy one."""
    noisy = (number + number // len(VOICES)) % 3 == 0
    level = sound.samples.std() / 10 ** (NOISE_DB / 20) if noisy else ROOM_LEVEL
    return Clip(text, sound, level, number)


def clips(path, count=None):
    lines = path.read_text().splitlines()[:count]
    return [_clip(n, text, speech(text, VOICES[n % len(VOICES)])) for n, text in enumerate(lines)]


def paused_clips():
    for number, (first, pause, rest) in enumerate(PAUSES):
        voice = VOICES[number % len(VOICES)]
        sound = join([speech(first, voice), silence(pause), speech(rest, voice)])
        yield _clip(number, f"{first} {rest}", sound)


def recordings(folder, count):
    """Three sentences to two orders, from each speaker in turn. Orders have no text."""
    people, orders = (
        [json.loads(line) for line in (folder / name).read_text().splitlines()]
        for name in ("people.jsonl", "orders.jsonl")
    )
    speakers = {}
    for row in people:
        speakers.setdefault(row["speaker"], []).append(row)
    sentences, orders = chain.from_iterable(zip(*speakers.values(), strict=False)), iter(orders)
    for number in range(count):
        row = next(orders if number % 5 in (1, 3) else sentences)
        yield _recorded(number, row.get("text", ""), read_audio(folder / row["file"]).samples)


def _recorded(number, text, samples):
    """The speech ends with its last frame that is both voiced and twice as loud as the room."""
    frames = samples[: len(samples) // VOICE_FRAME * VOICE_FRAME].reshape(-1, VOICE_FRAME)
    detector, levels = SileroDetector(), frames.std(axis=1)
    voiced = np.array([detector.probability(frame) for frame in frames]) >= 0.5
    room = np.percentile(levels, 10)
    first, *_, last = np.flatnonzero(voiced & (levels > 2 * room))
    first = max(0, first - 10)
    sound = Audio(frames[first:].ravel(), LISTENING_RATE)
    return Clip(text, sound, ROOM_LEVEL, number, (last + 1 - first) * VOICE_FRAME / LISTENING_RATE)


def word_errors(said, heard):
    """(edits, words said)"""
    wanted, got = (re.findall(r"[a-z0-9']+", text.lower()) for text in (said, heard))
    row = list(range(len(got) + 1))
    for i, word in enumerate(wanted, 1):
        above, row = row, [i]
        for j, other in enumerate(got, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (word != other)))
    return row[-1], len(wanted)
