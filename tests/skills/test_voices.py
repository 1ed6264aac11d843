"""Who is speaking: real people's recordings through the real encoder, and the turns they make."""

import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from tests.command import settings_for, whisplay
from tests.needs import MODEL_DIR, shared
from whisplay import app, settings
from whisplay.assistant.turn import Turn
from whisplay.contracts import GUEST, Audio, StoreError, UsageError, VoiceSample
from whisplay.engines.listening.vad import without_long_pauses
from whisplay.engines.models.cache import ModelCache
from whisplay.skills.voices import prints
from whisplay.skills.voices.file import VoiceFile
from whisplay.skills.voices.skill import make_voices
from whisplay.sound import read_audio, silence
from whisplay.testing import ScriptedModel

FIXTURE = Path(__file__).parents[1] / "fixtures/voices-v1.json"
OWNER, ANA, STRANGER = 0, 5, 10
CLEAR = 7
"""A recording that leaves no doubt, for each of them."""


@cache
def files(speaker):
    rows = map(json.loads, shared("voices/people.jsonl").read_text().splitlines())
    return [shared(f"voices/{row['file']}") for row in rows][speaker * 10 :][:10]


def clip(speaker, number):
    return read_audio(files(speaker)[number])


class Home:
    """The voice is a real recording. Its words are given, as nobody recorded our commands."""

    def __init__(self, running, model):
        self.app, self.model, self.words = running, model, ""
        running.parts.transcriber.transcribe = self.transcribe

    async def transcribe(self, audio):
        return self.words

    async def say(self, speaker, words, number=CLEAR, *, short=False):
        self.words, audio = words, clip(speaker, number)
        if short:
            audio = replace(audio, samples=without_long_pauses(audio.samples)[:15000])
        report = await self.app.assistant.ask(audio)
        await self.app.assistant.saved()
        return report

    async def enrol(self, person, speaker):
        samples = [await self.app.voices.sample(clip(speaker, n)) for n in range(4)]
        return await self.app.voices.enrol(person, samples)

    @property
    def prompt(self):
        return " ".join(message.content for message in self.model.requests[-1])


@asynccontextmanager
async def home(folder, *, enrolled=True, **more):
    (folder / ".env").touch()
    # With the starter chosen, rules would answer in the scripted model's place.
    env = settings_for(MEMORY_SEMANTIC="false", LLM_SERVER="ollama", **more)
    loaded = settings.load(folder / ".env", env)
    model = ScriptedModel("Fine.")
    async with app.conversation(loaded, lambda _: None, chat_model=model, summarise=False) as it:
        made = Home(it, model)
        if enrolled:
            await made.enrol("", OWNER)
            await made.enrol("ana", ANA)
        yield made


def stored(folder):
    paths = [path for path in (folder / "data").rglob("*") if path.is_file()]
    return " ".join(f"{path.name} {path.read_text(errors='replace')}" for path in paths)


async def test_it_is_off_until_someone_enrols(tmp_path):
    async with home(tmp_path, enrolled=False) as it:
        it.app.voices.encoder.encode = None
        report = await it.say(STRANGER, "Remember that I like tea.")
        assert (report.person, report.error) == (None, None)


async def test_each_voice_has_its_own_memory_and_history(tmp_path):
    async with home(tmp_path) as it:
        assert (await it.say(ANA, "Remember that I keep my kayak at pier 417.")).person == "ana"
        assert it.app.assistant.status.current.person == "ana"
        short = await it.say(OWNER, "Really?", short=True)
        assert (short.person, short.error) == ("ana", None)
        assert (await it.say(OWNER, "Where is my kayak?")).person is None
        assert "417" not in it.prompt
        assert (await it.say(ANA, "Where is my kayak?")).person == "ana"
        assert "417" in it.prompt


async def test_a_guest_gets_what_is_shared_and_leaves_nothing(tmp_path):
    async with home(tmp_path, MEMORY_PROFILE_TEXT="The owner is a dentist.") as it:
        await it.say(OWNER, "Remember that the bins key is under the gnome.")
        await it.say(OWNER, "Remember for everyone that the bins go out on Monday.")
        assert (await it.say(STRANGER, "When do the bins go out, zebra?")).person == GUEST
        assert "Monday" in it.prompt
        assert "gnome" not in it.prompt
        assert "dentist" not in it.prompt
        for words in ("Remember that I own a zebra.", "Forget everything.", "记住我有一匹zebra"):
            report = await it.say(STRANGER, words)
            assert not any(action.ok for action in report.actions)
            assert report.reply.startswith(("I don't know your voice", "我不认识"))
        assert (await it.say(STRANGER, "Set a timer for five minutes.")).actions[0].ok
        assert "who you are" in (await it.say(STRANGER, "Forget my voice.")).reply
        await it.say(OWNER, "Hello there.")
        assert GUEST not in it.app.parts.saved_history.library.people()
    assert "Monday" in stored(tmp_path)
    assert "zebra" not in stored(tmp_path)
    assert "guest" not in stored(tmp_path)


@pytest.mark.parametrize("must_match", ["false", "true"])
async def test_no_other_voice_switches_to_someone_with_a_print(tmp_path, must_match):
    async with home(tmp_path, VOICE_MUST_MATCH=must_match) as it:
        await it.say(OWNER, "Remember that my name is Marit.")
        for words in (
            *("This is Ana.", "Add a person called Ana.", "我是Ana", "This is Anna."),
            *("Switch to the default.", "I'm Marit."),
        ):
            await it.say(STRANGER, words)
            await it.say(STRANGER, "Yes.")
            assert it.app.assistant.session.scope.person == GUEST, words
        await it.say(OWNER, "Switch to Ana.")
        assert (await it.say(OWNER, "How are you?")).person is None
        assert (await it.say(ANA, "This is Ana.")).reply == "Hello, Ana."
        assert (await it.say(STRANGER, "How are you?")).person == GUEST
        await it.app.assistant.ask("This is Ana.")
        assert (await it.app.assistant.ask("How are you?")).person == "ana"


@pytest.mark.parametrize(
    "words", ["Add a person called Bob.", "This is Bob.", "I'm Oluwaseun.", "我是小明"]
)
async def test_a_newcomer_is_admitted_only_by_a_members_yes(tmp_path, words):
    async with home(tmp_path) as it:
        yes = re.split("[:：]", (await it.say(STRANGER, words)).reply)[-1]
        await it.say(STRANGER, yes)
        await it.say(ANA, "No.")
        assert (await it.say(STRANGER, "How are you?")).person == GUEST
        await it.say(STRANGER, words)
        await it.say(STRANGER, yes)
        greeting = (await it.say(ANA, yes)).reply
        newcomer = (await it.say(STRANGER, "How are you?")).person
        assert newcomer in words.lower() and newcomer in greeting.lower()
        assert (await it.say(ANA, "How are you?")).person == "ana"


@pytest.mark.parametrize(("must_match", "then"), [("false", "bob"), ("true", GUEST)])
async def test_a_member_without_a_print_is_still_known_by_name(tmp_path, must_match, then):
    async with home(tmp_path, VOICE_MUST_MATCH=must_match) as it:
        await it.app.assistant.ask("This is Bob.")
        await it.app.assistant.ask("Remember that I like tea.")
        await it.say(ANA, "How are you?")
        await it.say(STRANGER, "This is Bob.")
        assert (await it.say(STRANGER, "How are you?")).person == then


async def test_an_unused_default_memory_is_no_way_in(tmp_path):
    async with home(tmp_path, enrolled=False) as it:
        await it.enrol("ana", ANA)
        await it.say(ANA, "Remember for everyone that the bins go out on Monday.")
        await it.say(STRANGER, "Switch to the default.")
        assert it.app.assistant.session.scope.person == GUEST
        await it.say(ANA, "Yes.")
        assert (await it.say(STRANGER, "How are you?")).person is None


async def test_a_doubtful_guess_asks_the_model_nothing(tmp_path):
    async with home(tmp_path) as it:
        await it.say(ANA, "Hello there.")
        assistant = it.app.assistant
        turn = Turn(it.app.parts, assistant._options, assistant.status, assistant.session)
        it.words, start = "What is my secret?", clip(OWNER, 6)
        start = replace(start, samples=start.samples[:16000])
        guess = asyncio.create_task(turn._understand(start, turn.answer))
        while not turn.answer.voice:
            await asyncio.sleep(0.005)
        assert not turn.answer.text
        turn.answer.confirm()
        await guess
        assert len(it.model.requests) == 2


@pytest.mark.parametrize(
    ("learn", "forget"), [("Learn my voice", "Forget my voice"), ("记住我的声音", "忘记我的声音")]
)
async def test_a_voice_is_learned_and_forgotten_by_voice(tmp_path, learn, forget):
    async with home(tmp_path, enrolled=False) as it:
        await it.say(ANA, "This is Ana.")
        await it.say(ANA, learn)
        for number in range(4):
            report = await it.say(ANA, "Put eggs on the list.", number)
            assert [action.tool for action in report.actions] == ["learnVoice"]
        assert await it.app.voices.people() == {"ana": 0}
        assert (tmp_path / "data/voices.json").stat().st_mode & 0o777 == 0o600
        await it.say(ANA, forget)
        await it.say(ANA, "Yes.")
    [left] = tmp_path.rglob("*voices*")
    assert not re.search("enrolled|ana", left.read_text())
    assert "eggs" not in stored(tmp_path)


async def test_an_abandoned_lesson_takes_nobodys_later_words(tmp_path):
    async with home(tmp_path) as it:
        await it.say(OWNER, "Learn my voice.")
        it.app.assistant.session.asked_at -= 31
        report = await it.say(STRANGER, "Set a timer for ten minutes.")
        assert (report.person, report.skill) == (GUEST, "timers")


@pytest.mark.parametrize(
    ("likeness", "must_match", "person"),
    [(0.70, "false", GUEST), (0.74, "false", None), (0.74, "true", GUEST), (0.8, "true", None)],
)
async def test_how_near_a_voice_must_be_to_open_the_owners_memory(
    tmp_path, likeness, must_match, person
):
    async with home(tmp_path, enrolled=False, VOICE_MUST_MATCH=must_match) as it:
        own, other = np.eye(prints.SIZE, dtype=np.float32)[:2]
        await it.app.voices.enrol("", [VoiceSample(own, 5)])

        async def encode(audio):
            return VoiceSample(own * likeness + other * (1 - likeness**2) ** 0.5, 2)

        it.app.voices.encoder.encode = encode
        assert (await it.say(STRANGER, "What is my locker code?")).person == person


async def test_another_voice_does_not_replace_a_print(tmp_path):
    async with home(tmp_path) as it:
        await it.app.assistant.ask("This is Ana.")
        await it.say(STRANGER, "Learn my voice.")
        reports = [await it.say(STRANGER, "Some words.", number) for number in range(4)]
        assert "changed nothing" in reports[-1].reply
        assert (await it.app.voices.identify(clip(ANA, CLEAR))).person == "ana"


async def test_clearing_a_person_erases_their_print(tmp_path):
    async with home(tmp_path) as it:
        await it.say(ANA, "Forget everything.")
        await it.say(ANA, "Yes.")
        assert list(await it.app.voices.people()) == [""]


async def test_enrolment_refuses_what_is_not_one_voice_and_warns_of_a_twin(tmp_path):
    async with home(tmp_path) as it:
        known, kitchen = it.app.voices, read_audio(shared("voices/kitchen.flac"))
        for sound in (silence(0), silence(3), Audio(kitchen.samples[:80000], kitchen.rate)):
            with pytest.raises(UsageError, match="only silence or noise"):
                await known.sample(sound)
        own = [await known.sample(clip(ANA, number)) for number in range(4, 8)]
        with pytest.raises(UsageError, match="a print needs"):
            await known.enrol("ben", [replace(own[0], seconds=2)])
        assert (await known.enrol("ben", own)).alike == ("ana",)
        assert (await it.enrol("cleo", STRANGER)).alike == ()


async def test_a_damaged_file_is_left_alone_and_makes_everyone_a_guest(tmp_path):
    async with home(tmp_path) as it:
        (tmp_path / "data/voices.json").write_text("{")
        assert (await it.say(OWNER, "Hello there.")).person == GUEST
        assert it.app.assistant.status.current.warnings
        await it.say(STRANGER, "This is Ana.")
        assert it.app.assistant.session.scope.person == GUEST
        with pytest.raises(StoreError, match="is damaged"):
            await it.enrol("ana", ANA)


def vector(seed):
    return prints.unit(np.random.default_rng(seed).normal(size=prints.SIZE))


def test_a_print_improves_but_cannot_be_walked_to_another_voice():
    own, other = vector(1), vector(2)
    saved = {"ana": prints.print_of([VoiceSample(own, 3)])}
    for share in np.linspace(0, 1, 300):
        sample = VoiceSample(prints.unit(own * (1 - share) + other * share), 3)
        saved["ana"] = prints.improved(sample, "ana", saved) or saved["ana"]
    in_another_room = prints.unit(own * 0.6 + other * 0.4)
    assert saved["ana"].likeness(in_another_room) > own @ in_another_room + 0.05
    assert prints.judge(VoiceSample(other, 3), saved).person == GUEST
    assert prints.judge(VoiceSample(own, 3), saved).person == "ana"


@examples(max_examples=15, derandomize=True, deadline=None)
@given(st.dictionaries(st.text(), st.integers(0, 999), max_size=4))
def test_prints_come_back_as_they_were_saved(tmp_path_factory, seeds):
    file = VoiceFile(tmp_path_factory.mktemp("voices") / "voices.json")
    with file.changing() as saved:
        saved |= {who: prints.Print(vector(n), vector(n + 1), n) for who, n in seeds.items()}
    assert {who: each.turns for who, each in file.read().items()} == seeds
    for who, each in file.read().items():
        assert np.allclose(each.learned, saved[who].learned, atol=1e-5)


async def test_version_1_opens(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / ".env").touch()
    shutil.copy(FIXTURE, tmp_path / "data/voices.json")
    known = make_voices(settings.load(tmp_path / ".env", {}), ModelCache(MODEL_DIR))
    assert await known.people() == {"": 0, "小明": 3}


def test_hear_names_a_voice_whose_words_it_cannot_make_out(tmp_path):
    recordings = sorted(shared("voices/people").glob("09643*.flac"))
    whisplay(tmp_path, settings_for(), "voices", "add", "Ana", *recordings[:4])
    done = whisplay(tmp_path, settings_for(), "hear", "--json", *recordings[4:])
    heard = [
        (each["transcript"], each["person"]) for each in map(json.loads, done.stdout.splitlines())
    ]
    assert ("", "ana") in heard


def test_hear_knows_the_households_words_and_writes_nothing(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/lists.json").write_text('{"lists": {"shopping": ["espresso"]}}')
    before, order = stored(tmp_path), shared("voices/orders/6401bd39.flac")
    assert "espresso" in whisplay(tmp_path, settings_for(), "hear", order).stdout
    assert stored(tmp_path) == before


def test_the_commands_teach_recognise_and_erase(tmp_path):
    def run(*args):
        return whisplay(tmp_path, settings_for(MEMORY_SEMANTIC="false"), *args, "--json")

    assert json.loads(run("voices", "add", "Ana", *files(ANA)[:4]).stdout)["person"] == "ana"
    done = run("hear", files(ANA)[CLEAR], "missing.wav", files(STRANGER)[6])
    heard = [json.loads(line) for line in done.stdout.splitlines()]
    assert [each["person"] for each in heard] == ["ana", None, None]
    assert heard[0]["transcript"]
    assert (done.returncode, "missing.wav" in heard[1]["error"]) == (1, True)
    assert run("voices", "add", "", *files(ANA)[:4]).returncode == 2
    assert "replaces" in run("voices", "add", "Ana", *files(STRANGER)[:4]).stderr
    assert run("voices", "remove", "ANA").returncode == 0
    assert json.loads(run("voices", "list").stdout) == []
