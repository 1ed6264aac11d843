from types import SimpleNamespace

import pytest

from whisplay.assistant.starter.declining import Honest, decline
from whisplay.contracts import Message


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("Will it rain tomorrow?", "forecast"),
        ("Could you turn the hall light off?", "nothing has changed"),
        ("Play some jazz", "music"),
        ("Text Noor that I'm late", "messages"),
        ("明天会下雨吗", "天气"),
        ("帮我把客厅的灯关了", "控制不了"),
        ("给妈妈打个电话", "打电话"),
        ("Why does the weather change?", None),
        ("Call me Sam", None),
        ("今天天气真好", None),
    ],
)
async def test_with_no_embedder_a_plain_errand_is_declined(said, reply):
    declined = await decline(None, said)
    assert reply in declined.text if reply else declined is None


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
