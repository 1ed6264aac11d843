from types import SimpleNamespace

import pytest

from tests.talk import kitchen
from whisplay.assistant.starter.declining import Honest, decline
from whisplay.contracts import Message, Parse
from whisplay.language.data import languages
from whisplay.understanding.files import UNSUPPORTED, intents
from whisplay.wiring.skills import router


async def test_the_starter_is_not_asked_for_what_no_skill_can_do(tmp_path):
    async with kitchen(tmp_path) as talk:
        routing = router(talk.app.skills["help"].around, talk.model, declines=True)
        for said, reply in {
            "Play some jazz": "music",
            "Text Noor that I'm late": "messages",
            "给妈妈打个电话": "打电话",
            "Why is the sky blue?": None,
            "今天真开心": None,
        }.items():
            heard, toolbox = talk._turn(said)
            served = await routing.route(heard, None, toolbox)
            assert reply in served.reply.text if reply else served is None


@pytest.mark.parametrize("language", languages())
def test_each_thing_that_no_skill_can_do_has_a_refusal_of_its_own(language):
    names = [intent for skill, intent, _ in intents(language) if skill == UNSUPPORTED]
    replies = {decline((), parse(UNSUPPORTED, name, language)).text for name in names}
    assert len(replies) == len(names) > 0


@pytest.mark.parametrize(("language", "reply"), [("en", "nothing has changed"), ("zh", "都没变")])
@pytest.mark.parametrize("on", [["volume"], []])
def test_a_sure_request_that_its_skill_did_not_take_changes_nothing(language, reply, on):
    assert reply in decline(on, parse("volume", "up", language)).text
    assert decline(on, parse("volume", "up", language, sure=False)) is None


def parse(skill, intent, language, *, sure=True):
    return Parse(skill=skill, intent=intent, text="", plain="", language=language, sure=sure)


@pytest.mark.parametrize("size", [1, 3, 99])
@pytest.mark.parametrize(
    ("said", "written", "heard"),
    [
        ("Lamp", "Sure. I have just turned it on for you.", "Sure. Sorry, I can't do that."),
        ("Lamp", "I settled on tea, and I think I like it", None),
        ("灯", "好的，我已经为您打开了。", "好的，抱歉，这件事我做不到。"),
    ],
)
async def test_a_claim_to_have_done_something_is_never_spoken(said, written, heard, size):
    async def stream(messages, tools):
        for start in range(0, len(written), size):
            yield written[start : start + size]

    model = Honest(SimpleNamespace(stream=stream, fetch=None, warm=None, close=None))
    parts = [part async for part in model.stream([Message("user", said)], ())]
    assert "".join(parts) == (heard or written)
