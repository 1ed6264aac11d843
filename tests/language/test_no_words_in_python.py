"""What is matched or spoken is in the language files, so a new language needs no code."""

import ast
import re

from tests.needs import ROOT
from tests.talk import kitchen
from whisplay.contracts import EngineError, UnclearSpeechError
from whisplay.language import HAN, language_of
from whisplay.language.data import FALLBACK, FOLDER, languages, load, read
from whisplay.language.faults import translated

CODES = {*languages(), *read(FOLDER / "scripts.yaml")["languages"].values()} - {"hi", "he", "th"}
NO_LANGUAGE = {("language/data.py", FALLBACK), ("web/access.py", "en")}
"""The one place that names the fallback; and how Linux begins a wired interface's name."""


def sources():
    for file in sorted((ROOT / "whisplay").rglob("*.py")):
        name = file.relative_to(ROOT / "whisplay")
        if name.parts[:2] not in [("language", each) for each in languages()]:
            yield str(name), file.read_text()


def test_no_chinese_stands_outside_its_folder():
    assert [name for name, text in sources() if re.search(f"[{HAN}]", text)] == []


def test_no_language_is_named_by_its_code():
    found = {
        (name, node.value)
        for name, text in sources()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Constant) and node.value in CODES
    }
    imports = re.compile(rf"whisplay\.language\.(?:{'|'.join(languages())})\b")
    assert found - NO_LANGUAGE == set()
    assert [name for name, text in sources() if imports.search(text)] == []


def test_each_language_has_every_label_of_the_screen():
    assert len({tuple(load(each, "screen")["replies"]) for each in languages()}) == 1


def test_the_briefs_of_a_turns_own_faults_are_translated():
    briefs = [
        brief
        for name, text in sources()
        if name.startswith("assistant/")
        for brief in re.findall(r'brief="([^"]+)"', text)
    ]
    for brief in (*briefs, UnclearSpeechError().brief):
        assert language_of(translated(brief, "zh")) == "zh", brief
        assert translated(brief, FALLBACK) == brief
    assert translated("No such brief.", "zh") == "No such brief."


async def test_a_fault_is_said_in_the_language_of_the_turn(tmp_path):
    async def unreachable(messages, tools):
        raise EngineError("Refused.", brief="I can't reach the language model.")
        yield

    async with kitchen(tmp_path) as talk:
        talk.model.stream = unreachable
        assert await talk.say("天空为什么是蓝色的？") == "我连不上语言模型。"
        assert (talk.turn.error, talk.app.assistant.status.current.language) == ("Refused.", "zh")
        assert await talk.say("Why is the sky blue?") == "I can't reach the language model."
