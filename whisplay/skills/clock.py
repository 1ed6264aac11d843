"""Tells the time and the date. The model needs no tool for this: each prompt holds the clock."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from whisplay.contracts import Clock, Intent, Reply, Scope, Tool, ToolResult
from whisplay.language import Language
from whisplay.language.phrases.clock import TABLES, Question
from whisplay.language.phrases.commands import command
from whisplay.language.when import names
from whisplay.skills.arguments import schema


def tool(clock: Clock) -> Tool:
    async def run(arguments: Mapping[str, Any], scope: Scope) -> ToolResult:
        return ToolResult({"now": clock.now().isoformat()})

    return Tool("readClock", "", schema(), run, for_model=False)


def match(text: str) -> Intent | None:
    words = command(text)
    for language, questions in TABLES.items():
        for question in questions:
            if question.asked.match(words) is not None:
                return Intent("readClock", {}, partial(_reply, question, language))
    return None


def _reply(question: Question, language: Language, result: ToolResult) -> Reply:
    at = datetime.fromisoformat(result.data["now"]) + timedelta(question.days_ahead)
    return Reply(question.answer.format(**names(at, language)))
