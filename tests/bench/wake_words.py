"""The two wake word engines side by side. docs/performance.md has the method."""

import argparse
import asyncio
import itertools
import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from tests.needs import ROOT
from tests.room import VOICE_LEVEL, Room, across_the_room, level
from tests.voices import MODELS, VOICES, speech, words
from whisplay.assistant.cutting_in import EASE_OVER_ECHO
from whisplay.contracts import LISTENING_RATE, Audio
from whisplay.engines.listening.wake_choice import MICRO_WORDS, EitherEngine
from whisplay.engines.listening.wake_word import WORDS
from whisplay.sound import read_audio, resample
from whisplay.testing import ScriptedModel, harness

SHARED = ROOT.parent / "shared"
ENGINES = {"microwakeword": MICRO_WORDS, "openwakeword": WORDS}
PACES = (0.92, 1.01, 1.09)
RUN = 2560
NEAR_NAMES = ("Travis", "Janice", "Marcus", "Charles", "Harvey")
_SLEPT = "(did not wake)"
COMMANDS = (
    *("what is the date", "start a timer for ten minutes", "turn the volume down"),
    *("put bananas on my shopping list", "what is nine plus sixteen", "cancel all timers"),
    *("set an alarm for six fifteen", "how much time is left", "read my shopping list"),
    "remind me to water the plants in two hours",
)
"""Tune on other commands and PACES than these."""
_RAM = """
import numpy, onnxruntime, sys
from tests.needs import MODEL_DIR
from whisplay.engines.listening.wake_choice import EitherEngine, ModelCache
def mb(): return int(open("/proc/self/statm").read().split()[1]) * 4096 / 2**20
from whisplay.engines.listening.vad import SileroDetector
vad, before = SileroDetector(), mb()
detector = EitherEngine(ModelCache(MODEL_DIR), ["hey jarvis"], [], 0.5, sys.argv[1])
detector.hear(numpy.zeros(32000, "f"))
print(mb() - before)
"""


def takes(*texts):
    """Each text in three voices, each also lower and slower, and higher and quicker."""
    return [
        resample(Audio(speech(text, voice).samples, round(LISTENING_RATE * pace)), LISTENING_RATE)
        for text, voice, pace in itertools.product(texts, VOICES, PACES)
    ]


def wakes(detector, samples, ease=1):
    detector.reset()
    runs = (samples[start : start + RUN] for start in range(0, len(samples), RUN))
    return [word for run in runs if (word := detector.hear(run, ease))]


def amid(samples, random, noise=None):
    """With a second of the room before and after; a `noise` is 10 dB below the voice."""
    sound = np.pad(samples, LISTENING_RATE)
    sound += random.normal(0, 0.001, len(sound))
    if noise is not None:
        part = noise[random.integers(len(noise) - len(sound)) :][: len(sound)]
        sound += part * VOICE_LEVEL / level(part) * 10 ** (-10 / 20)
    return sound


def woken(detector, said, random, noise=None):
    heard = (amid(across_the_room(take.samples, random), random, noise) for take in said)
    return sum(bool(wakes(detector, sound)) for sound in heard)


def detection(engine):
    kitchen = read_audio(SHARED / "voices/kitchen.flac").samples
    others = [*sorted(SHARED.glob("voices/*/*.flac")), SHARED / "audio/hey_jane.wav"]
    talk = np.concatenate([*(read_audio(path).samples for path in others), kitchen])
    figures = {}
    for word in sorted(set(ENGINES[engine]) & set(MICRO_WORDS)):
        detector, random = EitherEngine(MODELS, [word], [], 0.5, engine), np.random.default_rng(0)
        spelled = word.title().replace("Nabu", "Naboo")  # as the voices need it
        ways = {"alone": (".", "?"), "run_on": [f" {text}?" for text in COMMANDS]}
        figures[word] = row = {}
        for way, ends in ways.items():
            said = takes(*(spelled + end for end in ends))
            row[way] = {
                "takes": len(said),
                "missed_quiet": len(said) - woken(detector, said, random),
                "missed_kitchen": len(said) - woken(detector, said, random, kitchen),
            }
        if word == "hey jarvis":
            near = takes(*(f"Hey {name}." for name in NEAR_NAMES))
            row["near_names"] = {"takes": len(near), "woke": woken(detector, near, random)}
        if (real := SHARED / f"audio/{word.replace(' ', '_')}_test.wav").exists():
            row["real_voice_woke"] = bool(wakes(detector, amid(read_audio(real).samples, random)))
    detector = EitherEngine(MODELS, list(figures), [], 0.5, engine)
    figures["false_wakes"] = wakes(detector, talk)
    detector = EitherEngine(MODELS, ["hey jarvis"], [], 0.5, engine)
    began = time.process_time()
    figures["hey_jarvis_false_wakes_if_over_a_reply"] = len(wakes(detector, talk, EASE_OVER_ECHO))
    seconds = len(talk) / LISTENING_RATE
    figures["cpu_percent"] = round((time.process_time() - began) / seconds * 100, 2)
    figures["minutes_of_other_sound"] = round(seconds / 60, 1)
    ram = subprocess.check_output([sys.executable, "-c", _RAM, engine], cwd=ROOT)
    return figures | {"ram_mb": round(float(ram), 1)}


async def what_is_done(kit, words_or_sound, button=False):
    """The transcript, and the skill that took it with its actions."""
    await kit.advance(1.6)
    kit.turns.clear()
    if button:
        await kit.click()
    await (kit.type if isinstance(words_or_sound, str) else kit.say)(words_or_sound)
    await kit.advance(0.3)

    def turns():
        """Less any alarm of an earlier take that was cut off."""
        return [turn for turn in kit.turns if turn.transcript]

    await kit.until(lambda: kit.status.phase in ("idle", "speaking") or turns())
    if kit.status.phase != "idle":
        await kit.click()
    if not turns():
        return _SLEPT, None
    turn = turns()[0]
    return turn.transcript, (turn.skill, [(act.tool, act.arguments) for act in turn.actions])


def cause(said, heard, right_by_button, right_without_a_room):
    if heard == _SLEPT:
        return "no_wake_or_no_words"
    if not right_by_button:
        return "misheard_by_button_too" if right_without_a_room else "misheard_without_a_room_too"
    opens_well = words(heard).split()[:1] == said.split()[:1]
    return "misheard_later_word" if opens_well else "misheard_first_word"


async def same_breath(engine, whisper, count):
    """Right is to do what the typed command does. Each is also said by button, with no word."""
    env = {"WAKE_WORD_ENABLED": "true", "WAKE_WORD_ENGINE": engine, "MEMORY_ENABLED": "false"}
    env |= {"WHISPLAY_MODEL_DIR": str(MODELS.folder), "FASTER_WHISPER_MODEL_SIZE_OR_PATH": whisper}
    ways, wrong, by_button = len(VOICES) * len(PACES), defaultdict(list), 0

    def take(text, number):
        way, random = number % ways, np.random.default_rng(100 + number)
        return Audio(across_the_room(takes(text)[way].samples, random), LISTENING_RATE)

    with tempfile.TemporaryDirectory() as folder:
        async with harness(Path(folder), env, model=ScriptedModel("Yes.")) as kit:
            kit.echo = Room(0, speech(COMMANDS[-1]).samples)  # The chime sounds over the command.
            meant = {text: (await what_is_done(kit, text))[1] for text in COMMANDS}
            assert all(skill for skill, _ in meant.values()), meant

            async def works_by_button(text, sound):
                return (await what_is_done(kit, sound, button=True))[1] == meant[text]

            for number in range(count):
                text = COMMANDS[number % len(COMMANDS)]
                heard, done = await what_is_done(kit, take(f"Hey Jarvis {text}?", number))
                alone = await works_by_button(text, take(f"{text}?", number))
                by_button += alone
                if done != meant[text]:
                    dry = alone or await works_by_button(text, takes(f"{text}?")[number % ways])
                    wrong[cause(text, heard, alone, dry)].append(f"{number}: {heard}")
    right = count - sum(map(len, wrong.values()))
    return {"of": count, "right": right, "by_button": by_button, "wrong": wrong}


def main():
    parts = ["detection", "same_breath"]
    parser = argparse.ArgumentParser("scripts/bench wake_words", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a third of the commands")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--engine", choices=ENGINES, action="append")
    parser.add_argument("--whisper", action="append", help="a size; tiny and base if none is given")
    args = parser.parse_args()
    figures = {engine: {} for engine in args.engine or ENGINES}
    for engine, row in figures.items():
        if "detection" in (args.only or parts):
            row |= detection(engine)
        if "same_breath" in (args.only or parts):
            row["same_breath"] = {
                size: asyncio.run(same_breath(engine, size, 30 if args.quick else 90))
                for size in args.whisper or ("tiny", "base")
            }
    print(json.dumps(figures, indent=None if args.json else 2))


if __name__ == "__main__":
    main()
