"""Learning, changing and undoing, through the whole assistant, with a model that takes no tools."""
# ruff: noqa: E501

import errno
from contextlib import asynccontextmanager
from datetime import date, timedelta

import pytest

from whisplay import app, settings
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.testing import ScriptedModel

ENV = {"MEMORY_ENABLED": "true", "MEMORY_SEMANTIC": "false", "LLM_SERVER": "ollama"}
MODEL = "I see."


@pytest.fixture
def memory(tmp_path):
    with MemoryService(MemoryOptions(folder=tmp_path / "data/memory")) as library:
        yield library


@asynccontextmanager
async def talking(folder):
    (folder / ".env").touch()
    loaded, model = settings.load(folder / ".env", ENV), ScriptedModel(*[MODEL] * 20)
    async with app.conversation(loaded, lambda _: None, chat_model=model, summarise=False) as run:

        async def say(*lines):
            for line in lines:
                report = await run.assistant.ask(line)
                await run.assistant.saved()
            return report.reply

        yield say


def current(memory, person=""):
    return sorted(fact.content.rstrip(".。") for fact in memory.facts.list(person=person))


def rows(text):
    table = [[cell.strip() for cell in line.split(">")] for line in text.strip().splitlines()]
    return [(said.split(" | "), kept.split(" | ") if kept else [], r) for said, kept, r in table]


TALKS = rows("""
Bin day is Tuesday. | Bin day is Friday now. > Bin day is Friday now > I see
Tilda swims on Thursdays. | Remember swimming is on Fridays now > Swimming is on Fridays now > Thursdays
I drive a Fiat. | We sold the Fiat. > We sold the Fiat > I see
Tilda is allergic to kiwi. | Sorry, I meant Osk, not Tilda. > Osk is allergic to kiwi > no longer have it that Tilda
Remember our vet is Dr Rao. | Sorry, not Rao, it's Dr Rowe. > Our vet is Dr Rowe > Rowe
Tilda is allergic to kiwi. | No, I meant mango > Tilda is allergic to mango > kiwi
Remember I go to bowls on Wednesday afternoons. | No, I meant Thursday afternoons > I go to bowls on Thursday afternoons > Thursday
Tilda is allergic to kiwi. | Tilda is allergic to mango now. > Tilda is allergic to kiwi | Tilda is allergic to mango now > I see
Osk can't have dairy. | Hello | Osk can have dairy now. > Osk can have dairy now > no longer have it that Osk can't
Osk is allergic to eggs. | Osk isn't allergic to eggs any more, what can I bake? > Osk isn't allergic to eggs any more > no longer
Tilda is allergic to kiwi. | No, it's fine > Tilda is allergic to kiwi > I see
I'm allergic to kiwi. | Sorry, Mum > I'm allergic to kiwi > I see
I'm allergic to kiwi, what can I bake? | No, I meant a cake > I'm allergic to kiwi > I see
I'm allergic to kiwi, what can I bake? | That's wrong > I'm allergic to kiwi > I see
Bo's birthday is the 3rd of May | Oops, the 4th of May > Bo's birthday is the 4th of May > 4th
The spare key is under the mat | Remember I moved the spare key to the shed > I moved the spare key to the shed > mat
My dentist is Jon. | No, not Jon, it's Joan. > My dentist is Joan > Joan
My dentist is Jon. | Who wrote Emma? | No, I meant Ulysses > My dentist is Jon > I see
The gate code is 1180. | Forget that the gate code is 1180, it's now 2291. > The gate code is 2291 > 2291
Remember my locker code | It's 4821. > My locker code is 4821 > your locker code is 4821
Remember my locker code | 4821 | Sorry, 4812 > My locker code is 4812 > 4812
Remember my locker code | Tell me a joke > > I see
We live in Ely. | We moved to Soham. | Undo that. > We live in Ely > taken back that you moved to Soham. I have it again that you live in Ely
Remember the gate sticks | I like jazz. | That's wrong. > The gate sticks > you like jazz
I like jazz. | Who wrote Emma? | That's wrong. > I like jazz > I see
I like jazz. | Undo that | Undo that > > nothing that I can undo
Let's pretend we're pirates. | I live on a ship. > > I see
朵朵对猕猴桃过敏。 | 说错了，是乐乐，不是朵朵。 > 乐乐对猕猴桃过敏 > 不再算数
我的牙医是王明。 | 不是王明，是王敏 > 我的牙医是王敏 > 王敏
垃圾每周二收 | 垃圾改成周五收了 > 垃圾改成周五收了 > I see
我住在北京 | 我们上个月搬到上海了 | 撤销 > 我住在北京 > 已撤销
大门密码是1180 | 忘掉大门密码是1180，现在是2291 > 大门密码是2291 > 2291
记住我的储物柜密码 | 4821 > 我的储物柜密码是4821 > 4821
我对花生过敏 | 我对花生不过敏了 > 我对花生不过敏了 > 不再算数
""")


@pytest.mark.parametrize(("said", "kept", "reply"), TALKS, ids=[str(n) for n in range(len(TALKS))])
async def test_what_a_talk_leaves_in_memory(tmp_path, memory, said, kept, reply):
    async with talking(tmp_path) as say:
        assert reply in await say(*said)
        assert current(memory) == kept
    if "1180" in said[0]:
        assert "1180" not in (tmp_path / "data/memory/memory.json").read_text()


async def test_a_fact_knows_whom_it_is_about_and_its_day(tmp_path, memory):
    async with talking(tmp_path) as say:
        await say("Osk can't have dairy, what could I put in his lunchbox?")
        await say("The boiler man is coming tomorrow.")
        tomorrow = date.today() + timedelta(1)
        visit, dairy = memory.facts.list()
        await say("No, I meant today")
        assert memory.facts.list()[0].day == str(tomorrow - timedelta(1))
    assert (dairy.content, dairy.about, dairy.source) == (
        "Osk can't have dairy",
        "Osk",
        "overheard",
    )
    assert (visit.day, visit.quote) == (str(tomorrow), "The boiler man is coming tomorrow.")
    assert "tomorrow" not in visit.content


@pytest.mark.parametrize(
    ("said", "reply", "kept"),
    [
        (["I'm allergic to walnuts.", "No, I meant peanuts"], "couldn't save", ["I'm allergic to peanuts"]),
        (["我对核桃过敏", "不是核桃，是花生"], "没能存下来", ["我对花生过敏"]),
        (["I'm allergic to walnuts.", "Undo that"], "couldn't save", []),
    ],
)  # fmt: skip
@pytest.mark.parametrize("saved_first", [0, 1])
async def test_a_correction_on_a_full_disk_is_owned_up_to_and_saved_later(
    tmp_path, memory, monkeypatch, said, reply, kept, saved_first
):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with talking(tmp_path) as say:
        await say("Hello", *said[:saved_first])
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full)
            assert reply in await say(*said[saved_first:])
    assert current(memory) == kept


async def test_it_offers_to_share_only_where_others_are_known(tmp_path, memory):
    async with talking(tmp_path) as say:
        assert await say("I'm allergic to figs.") == MODEL
        memory.facts.add("I like tea.", person="ana")
        assert await say("I like jazz.") == MODEL
        for fact, answer in [("The key is in the shed", "No"), ("Osk is allergic to nuts", "Yes")]:
            assert (await say(fact)).endswith("Should everyone here know that?")
            await say(answer)
        assert current(memory, "ana") == ["I like tea", "Osk is allergic to nuts"]
        assert len(current(memory)) == 4
        await say("Undo that")
        assert (current(memory, "ana"), len(current(memory))) == (["I like tea"], 4)
