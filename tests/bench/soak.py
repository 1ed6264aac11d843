"""Many turns with interruptions and faults, to see whether anything grows."""

import asyncio
import json
import logging
import os
import sys
import tempfile
from pathlib import Path

from tests.bench import speech_cases as cases
from tests.command import settings_for
from tests.heap import bytes_in_use
from tests.model_server import Calls, Events, Failure, ModelServer, Stall
from tests.voices import speech
from whisplay.contracts import DeviceError
from whisplay.engines.runtime.worker import REST_SECONDS
from whisplay.testing import harness

SPOKEN_EVERY = 5
SESSION_TURNS = 20
READINGS = 5


def usage():
    heap = bytes_in_use()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return {
        "rss_mb": round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, 1),
        "heap_mb": round(heap / 2**20, 1),
        "threads": len(list(Path("/proc/self/task").iterdir())),
        "tasks": len(asyncio.all_tasks()),
        "open_files": len(list(Path("/proc/self/fd").iterdir())),
    }


async def one_turn(kit, server, number, clip):
    reply, cut_at = {
        1: ("Well. Let me see.", "speaking"),
        3: (Stall(), "thinking"),
        5: ("Well. Let me see.", "recognising"),
        7: (Failure(401), None),
        11: (Events("Well", done=False), None),
        13: (Calls(("searchLocalMemory", {"query": "soup"})), None),
    }.get(number % SESSION_TURNS, ("Yes.", None))
    server.default = reply
    if number % SESSION_TURNS == 15:
        kit.break_microphone(DeviceError("No microphone."))
    if number % SESSION_TURNS == 0:
        await kit.advance(6)  # the microphone that failed is opened again
        await kit.say(speech("Hey Jarvis."))
        await kit.until("listening")
        await kit.advance(0.6)
        await kit.say(clip.speech)
    elif number % SPOKEN_EVERY == 0:
        await (kit.click() if number % SESSION_TURNS == 10 else kit.press())
        await kit.say(clip.speech)
        await kit.release()
    else:
        await kit.type(f"Question {number}: {clip.text}")
    if cut_at:
        await kit.until(
            lambda: kit.status.phase not in ("listening", "thinking") or cut_at == "thinking"
        )
        await asyncio.sleep(0.05)
        await kit.click()
    await kit.until("idle")
    kit.break_microphone(None)


async def soak(folder, server, turns):
    # Small limits, so that the memory itself has stopped growing by the first reading.
    env = settings_for(
        server, MEMORY_MAX_SESSIONS="2", ANSWER_EARLY="true", WAKE_WORD_ENABLED="true"
    )
    clips, readings = cases.clips(cases.UTTERANCES, 13), []
    async with harness(folder, env) as kit:
        for number in range(1, turns + 1):
            await one_turn(kit, server, number, clips[number // SPOKEN_EVERY % len(clips)])
            del kit.shown[:-1], kit.turns[:], kit._speaker.played[:]
            server.requests.clear()
            if number % SESSION_TURNS == 0:
                await kit.clock.advance(600)
                await asyncio.sleep(0.6)
            if number % (turns // READINGS) == 0:
                # As between real conversations, the engines give back what they have freed.
                await asyncio.sleep(REST_SECONDS + 1)
                readings.append({"turns": number} | usage())
    return {name: [each[name] for each in readings] for name in readings[0]}


if __name__ == "__main__":
    logging.disable()
    with tempfile.TemporaryDirectory() as scratch, ModelServer() as model:
        print(json.dumps(asyncio.run(soak(Path(scratch), model, int(sys.argv[1])))))
