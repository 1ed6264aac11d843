from tests.talk import kitchen
from whisplay.language.wording import wording


async def test_each_skill_that_is_on_is_named_by_its_own_phrase(tmp_path):
    async with kitchen(tmp_path) as home:
        for asked, language in (("What can you do?", "en"), ("你能做什么？", "zh")):
            reply = await home.say(asked)
            assert all(wording(name, language).say("help") in reply for name in ("volume", "chat"))


async def test_it_claims_only_what_this_device_can_do_now(tmp_path):
    async with kitchen(tmp_path, {"MEMORY_ENABLED": "false"}) as home:
        reply = await home.say("What can you do?")
        assert not any(word in reply for word in ("remember", "weather", "answer questions"))
    async with kitchen(tmp_path, takes_tools=True) as home:
        assert "answer questions" in await home.say("What can you do?")


async def test_a_skill_whose_tools_are_away_is_not_named(tmp_path):
    async with kitchen(tmp_path) as home:
        home.app.parts.router.skills["volume"].tools = lambda heard: ()
        reply = await home.say("What can you do?")
        assert "keep lists" in reply and "volume" not in reply
