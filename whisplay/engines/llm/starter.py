"""The starter: a small chat model in process, so that a first talk needs no key or server."""

import asyncio
import re
from collections.abc import AsyncGenerator, Callable, Sequence
from pathlib import Path

from whisplay.contracts import EngineError, Message, Tool, ToolCall, UsageError
from whisplay.engines.models.cache import ModelCache, Source
from whisplay.engines.runtime.onnx import cores
from whisplay.engines.runtime.worker import Worker, checkpoint

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"

SYSTEM_TOKENS = 768
TURN_TOKENS = 768
"""For history and the question, which are read afresh at every turn."""
REPLY_TOKENS = 160
CACHED_PROMPTS = 2
"""CTranslate2 never drops a cached system prompt, and each takes 80 kB a token."""
LOOP_TOKENS = 8

START, END = "<|im_start|>", "<|im_end|>"

_REPO = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def model_folder(cache: ModelCache, model: str) -> Path:
    folder = Path(model).expanduser()
    if all((folder / name).is_file() for name in ("model.bin", "tokenizer.json")):
        return folder
    if not _REPO.fullmatch(model):
        raise UsageError(
            f"{model!r} is not a starter model. Give a name such as {DEFAULT_MODEL}, or a folder "
            "that holds a CTranslate2 model.bin and its tokenizer.json.",
            brief="My language model setting is wrong.",
        )
    files = ("config.json", "tokenizer.json", "model.safetensors")
    return cache.get(model.replace("/", "--"), Source(model, files, convert="llama"))


def newest_that_fit(turns: Sequence[list[str]], room: int) -> list[str]:
    """The tokens of as many whole turns as fit, counting back from the last."""
    kept: list[str] = []
    for turn in reversed(turns):
        if kept and len(kept) + len(turn) > room:
            break
        kept = turn + kept
    return kept


def is_looping(ids: Sequence[int]) -> bool:
    """Whether the latest tokens have come twice before."""
    tail = ids[-LOOP_TOKENS:]
    return sum(ids[i : i + LOOP_TOKENS] == tail for i in range(len(ids) - LOOP_TOKENS)) >= 2


class _Generator:
    """The loaded model. Only the worker's thread touches it."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._folder = folder
        self._load()
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        if self._tokenizer.token_to_id(END) is None:
            raise UsageError(f"The model in {folder} does not use ChatML, as a starter must.")
        # So that a marker in someone's words stays text.
        self._tokenizer.encode_special_tokens = True

    def _load(self) -> None:
        import ctranslate2

        self._cached: set[tuple[str, ...]] = set()
        try:
            self._model = ctranslate2.Generator(
                str(self._folder), compute_type="int8", intra_threads=cores()
            )
        except (RuntimeError, ValueError) as error:
            raise EngineError(
                f"The starter model in {self._folder} does not load ({error}). "
                "Delete that folder and run `whisplay models pull`.",
                brief="My language model is damaged.",
            ) from error

    def reply(
        self, messages: Sequence[Message], emit: Callable[[str], None], limit: int = REPLY_TOKENS
    ) -> None:
        system, prompt = self._prompt(messages)
        if system:
            self._make_room_for(tuple(system))
        ids: list[int] = []
        said = ""
        steps = self._model.generate_tokens(
            prompt,
            static_prompt=system or None,
            max_length=limit,
            end_token=[END, START],
            repetition_penalty=1.1,
        )
        try:
            for step in steps:
                checkpoint()
                ids.append(step.token_id)
                # A character may take several tokens.
                text = self._tokenizer.decode(ids).rstrip("\ufffd").lstrip()
                if len(text) > len(said):
                    emit(text[len(said) :])
                    said = text
                if is_looping(ids):
                    break
        finally:
            steps.close()

    def _make_room_for(self, system: tuple[str, ...]) -> None:
        if system not in self._cached and len(self._cached) >= CACHED_PROMPTS:
            # Loading again is the only way to empty the cache.
            self._model.unload_model()
            self._load()
        self._cached.add(system)

    def _prompt(self, messages: Sequence[Message]) -> tuple[list[str], list[str]]:
        """The system message's tokens, which are cached, and the rest."""
        system = "\n\n".join(m.content for m in messages if m.role == "system")
        turns: list[list[str]] = []
        for message in messages:
            if message.role == "user":
                turns.append(self._block("user", message.content, TURN_TOKENS))
            elif message.role == "assistant" and message.content and turns:
                turns[-1] += self._block("assistant", message.content, 2 * REPLY_TOKENS)
        return (
            self._block("system", system, SYSTEM_TOKENS) if system else [],
            [*newest_that_fit(turns, TURN_TOKENS), START, *self._tokens("assistant\n")],
        )

    def _block(self, role: str, content: str, room: int) -> list[str]:
        tokens = self._tokens(f"{role}\n{content}")
        if len(tokens) > room:
            # Instructions come first and the question last, so the middle goes.
            tokens = tokens[: room // 2] + tokens[-room // 2 :]
        return [START, *tokens, END, *self._tokens("\n")]

    def _tokens(self, text: str) -> list[str]:
        valid = text.encode(errors="replace").decode()
        return list(self._tokenizer.encode(valid, add_special_tokens=False).tokens)


class Starter:
    """Too small to use tools, so it is never shown them."""

    takes_tools = False

    def __init__(self, cache: ModelCache, model: str = DEFAULT_MODEL) -> None:
        self._cache = cache
        self._model = model
        self._worker = Worker("The starter model", lambda: _Generator(model_folder(cache, model)))

    def fetch(self) -> None:
        model_folder(self._cache, self._model)

    async def warm(self) -> None:
        hello = [Message("user", "Hello")]
        await self._worker.run(lambda model: model.reply(hello, lambda text: None, limit=1))

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> AsyncGenerator[str | ToolCall, None]:
        loop = asyncio.get_running_loop()
        texts: asyncio.Queue[str | None] = asyncio.Queue()

        def emit(text: str) -> None:
            loop.call_soon_threadsafe(texts.put_nowait, text)

        job = asyncio.create_task(self._worker.run(lambda model: model.reply(messages, emit)))
        job.add_done_callback(lambda _: texts.put_nowait(None))
        try:
            while (text := await texts.get()) is not None:
                yield text
            await job
        finally:
            job.cancel()
            await asyncio.gather(job, return_exceptions=True)

    async def close(self) -> None:
        await self._worker.close()
