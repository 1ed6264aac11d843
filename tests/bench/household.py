"""Lives each family's fortnight through the real assistant, then asks its questions.

It is run with no writer, and with a capable model's recorded answers to the writer's prompts.
"""

import argparse
import asyncio
import hashlib
import json
import os
import re
import tempfile
from collections import Counter
from datetime import UTC, datetime, timedelta
from difflib import SequenceMatcher
from pathlib import Path

import yaml

from tests.needs import MODEL_DIR
from whisplay import app, settings
from whisplay.testing import FakeClock, ScriptedModel

FOLDER = Path(__file__).with_name("households")
FIRST_DAY = datetime(2026, 3, 2, 18, tzinfo=UTC)
PERSONA = "You are a household's assistant."
_WRITER_SECONDS = 5


class Model(ScriptedModel):
    """It takes no tools. It answers a turn with `reply`, and the writer from `answers`."""

    def __init__(self, name, mailbox):
        super().__init__()
        self.file, self.mailbox, self.name = FOLDER / f"{name}.answers.json", mailbox, name
        recorded = self.file.exists() and not mailbox
        self.answers = json.loads(self.file.read_bytes()) if recorded else []
        self.reply = self.prompt = ""
        self.calls = self.drifted = self.writing = 0

    async def stream(self, messages, tools):
        prompt = "\n\n".join(message.content for message in messages)
        if prompt.startswith(PERSONA):
            self.prompt = prompt
            yield self.reply
            return
        digest = hashlib.sha256(prompt.encode()).hexdigest()[:12]
        if self.mailbox:
            self.writing = True
            self.answers.append({"prompt": digest, "answer": await self._ask(prompt)})
            self.file.write_text(json.dumps(self.answers, ensure_ascii=False, indent=1) + "\n")
            self.writing = False
        recorded = self.answers[self.calls] if self.calls < len(self.answers) else {}
        self.calls += 1
        self.drifted += recorded.get("prompt") != digest
        yield recorded.get("answer", "")

    async def _ask(self, prompt):
        stem = self.mailbox / f"{self.name}-{self.calls:02}"
        stem.with_suffix(".prompt").write_text(prompt)
        answer = stem.with_suffix(".answer")
        while not (answer.exists() and answer.stat().st_size):
            await asyncio.sleep(0.2)
        return answer.read_text().strip()


async def live(name, family, *, writer, mailbox=None):
    """Counts of what went right, and a line for each thing that did not."""
    model, clock, counts, misses = Model(name, mailbox), FakeClock(FIRST_DAY), Counter(), []
    env = {"MEMORY_ENABLED": "true", "SYSTEM_PROMPT": PERSONA, "LLM_SERVER": "openai"}
    env |= {"WHISPLAY_MODEL_DIR": str(MODEL_DIR), "WEATHER_ENABLED": "false"} | dict(os.environ)

    def count(kind, right, what):
        counts.update({kind: 1, f"{kind} right": right})
        misses.extend([] if right else [f"{name}, {kind}: {what}"])

    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, ".env")).touch()
        async with app.conversation(
            settings.load(file, env),
            lambda _: None,
            clock=clock,
            chat_model=model,
            summarise=writer,
        ) as running:
            assistant, library = running.assistant, running.parts.saved_history.library
            for talk in family["talks"]:
                clock.wall = FIRST_DAY + timedelta(talk["day"])
                await _talk(assistant, library, model, talk, writer=writer)
            clock.wall = FIRST_DAY + timedelta(14)
            facts = {f.id: f for p in library.people() for f in library.facts.list(person=p)}
            lines = [line for talk in family["talks"] for line in talk["lines"]]
            for fact in facts.values():
                count("facts", _origin(fact, lines).startswith("+"), fact.content)
            for change in family["changes"]:
                old, new = (
                    [f.content for f in facts.values() if re.search(change[which], f.content)]
                    for which in ("old", "new")
                )
                count("changes", len(new) == 1 and set(old) <= set(new), old + new)
            for question in family["questions"]:
                wrong = await _ask(assistant, library, model, question)
                count("questions", not wrong, f"{question['ask']} {wrong}")
    return counts + Counter(prompts=model.calls, drifted=model.drifted), misses


async def _talk(assistant, library, model, talk, *, writer):
    person = talk.get("person", "").lower()
    assistant.start_session(person)
    for line in talk["lines"]:
        said, _, reply = line.removeprefix("+").partition(" => ")
        model.reply = reply or ("Okay." if said.isascii() else "好的。")
        report = await assistant.ask(said)
        await assistant.saved()
    assistant.end_session()
    waited = 0
    while writer and waited < _WRITER_SECONDS:
        session = await asyncio.to_thread(library.sessions.get, report.session_id, person=person)
        if not (session and session.summary_pending):
            return
        await asyncio.sleep(0.05)
        waited = 0 if model.writing else waited + 0.05


async def _ask(assistant, library, model, question):
    """The patterns that were missing from the prompt or a skill's reply, or wrongly there."""
    person = question.get("person", "").lower()
    await asyncio.to_thread(library.recall.prepare, person=person)
    assistant.start_session(person)
    model.prompt, model.reply = "", "Let me think."
    report = await assistant.ask(question["ask"])
    await assistant.saved()
    # So that no question helps the next.
    if library.sessions.get(report.session_id, person=person):
        library.forgetting.clear(session_id=report.session_id, person=person)
    known = model.prompt.replace(question["ask"], "") or report.reply
    missing = [each for each in question["has"] if not re.search(each, known, re.I)]
    return missing + [f"not {e}" for e in question.get("lacks", ()) if re.search(e, known, re.I)]


def _origin(fact, lines):
    words = (fact.quote or fact.content).lower()

    def overlap(line):
        blocks = SequenceMatcher(
            None, words, line.partition(" => ")[0].lower()
        ).get_matching_blocks()
        return sum(block.size**2 for block in blocks)

    return max(lines, key=overlap)


async def measure(families, *, writer, mailbox=None):
    runs = (live(name, family, writer=writer, mailbox=mailbox) for name, family in families.items())
    results = await asyncio.gather(*runs) if mailbox else [await run for run in runs]
    total = sum((counts for counts, _ in results), Counter())
    figures = {
        "questions": f"{total['questions right']} of {total['questions']}",
        "changes": f"{total['changes right']} of {total['changes']}",
        "junk": f"{total['facts'] - total['facts right']} of {total['facts']}",
    }
    if writer:
        figures["prompts changed since they were answered"] = (
            f"{total['drifted']} of {total['prompts']}"
        )
    return figures, [miss for _, misses in results for miss in misses]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-aside", action="store_true", help="the family that is kept apart")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument(
        "--record",
        type=Path,
        metavar="FOLDER",
        help="write each of the writer's prompts there as NAME.prompt, and wait for NAME.answer",
    )
    args = parser.parse_args()
    families = {f.stem: yaml.safe_load(f.read_bytes()) for f in sorted(FOLDER.glob("*.yaml"))}
    if args.record:
        asyncio.run(measure(families, writer=True, mailbox=args.record))
        return
    families = {n: f for n, f in families.items() if f.get("held_aside", False) == args.held_aside}
    for writer in (False, True) if any(FOLDER.glob("*.answers.json")) else (False,):
        figures, misses = asyncio.run(measure(families, writer=writer))
        print(json.dumps({"writer": writer} | figures), *misses * args.misses, sep="\n")


if __name__ == "__main__":
    main()
