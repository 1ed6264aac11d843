"""whisplay-ai-chatbot's default steps, in sequence, with the same models in process and warm."""

import re
import time

from openai import OpenAI
from piper import PiperVoice
from threadpoolctl import ThreadpoolController

from tests.voices import MODELS, stock_whisper
from whisplay.engines.runtime.onnx import cores
from whisplay.engines.tts.piper.voice import voice_file

SILENCE_SECONDS = 0.7
"""Hands-free, it waits for this before it starts."""


class Baseline:
    def __init__(self, url):
        self._client = OpenAI(base_url=url, api_key="none")
        self._libraries = ThreadpoolController()
        self._voice = PiperVoice.load(voice_file(MODELS, "en_US-ljspeech-medium"))

    def answer(self, audio):
        """(transcript, milliseconds in each stage up to the reply's first sample)"""
        marks = [time.perf_counter()]
        with self._libraries.limit(limits=cores(), user_api="blas"):  # Whisplay has set it to 1.
            segments, _ = stock_whisper().transcribe(audio.samples, vad_filter=True)
            heard = "".join(segment.text for segment in segments)
        marks.append(time.perf_counter())
        sentence = self._first_sentence(heard)
        marks.append(time.perf_counter())
        next(iter(self._voice.synthesize(sentence)))
        marks.append(time.perf_counter())
        stages = zip(("recognition", "model", "synthesis"), marks, marks[1:], strict=False)
        return heard, {name: 1000 * (end - start) for name, start, end in stages}

    def _first_sentence(self, heard):
        text, messages = "", [{"role": "user", "content": heard}]
        with self._client.chat.completions.create(
            model="m", messages=messages, stream=True
        ) as stream:
            for chunk in stream:
                text += chunk.choices[0].delta.content or ""
                if re.search(r"[.!?]", text):
                    break
        return text
