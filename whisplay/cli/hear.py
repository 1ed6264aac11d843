"""`whisplay hear`: the words in recordings, and whose voice each is. It changes nothing."""

import argparse
import logging
import os
from pathlib import Path

from whisplay.cli.output import ProgressBars, add_json, emit
from whisplay.cli.turns import until_stopped
from whisplay.contracts import GUEST, UnclearSpeechError, WhisplayError
from whisplay.settings import Settings

_LONGEST_RECORDING = 600


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="+", type=Path, metavar="FILE", help="a recording")
    add_json(parser)
    parser.set_defaults(handler=lambda *given: until_stopped(_hear(*given), if_stopped=130))


def _household_words(settings: Settings) -> list[str]:
    """Those of the lists and of this device's own person, as a daemon has when it starts."""
    from whisplay.clock import SystemClock
    from whisplay.memory.assistant.adapter import LocalMemory
    from whisplay.skills.lists.household import Lists
    from whisplay.wiring import memory, speech

    sources: list[object] = [Lists(settings.data_dir / "lists.json")]
    if not settings.memory.enabled:
        return speech.names_from(sources)
    with memory.open_for_backup(settings) as library:
        local = LocalMemory(library, SystemClock(), None)
        local.note_names(memory.person_for(settings, None))
    return speech.names_from([local, *sources])


async def _hear(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.assistant.utterance import has_speech
    from whisplay.assistant.wording import without_wake_word
    from whisplay.engines.models.cache import ModelCache
    from whisplay.skills.voices.skill import make_voices
    from whisplay.sound import read_audio
    from whisplay.wiring import speech

    cache = ModelCache(settings.model_dir, ProgressBars())
    names = _household_words(settings)
    transcriber = speech.transcriber(settings, cache, lambda: names)
    known = make_voices(settings, cache)
    detector, wake_words, status = speech.voice_detector(), speech.wake_words(settings), 0
    try:
        for file in args.file:
            name = os.fsencode(file).decode("utf-8", "replace")
            words, person, fault = "", None, {}
            try:
                audio = read_audio(file, _LONGEST_RECORDING)
                if has_speech(audio, detector):
                    voice = await known.identify(audio)
                    if voice and voice.person not in (None, GUEST):
                        person = voice.person or "default"
                    words = await transcriber.transcribe(audio)
            except UnclearSpeechError as error:
                logging.getLogger(__name__).warning("%s: %s", name, error)
            except WhisplayError as error:
                logging.getLogger(__name__).error("%s", error)
                status, fault = 1, {"error": str(error)}
            text = without_wake_word(words.strip(), wake_words, certain=False)
            data = {"file": name, "transcript": text, "person": person} | fault
            emit(args, data, f"{name}: {f'[{person}] ' if person else ''}{text}")
    finally:
        await transcriber.close()
        await known.encoder.close()
    return status
