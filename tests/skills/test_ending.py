from tests.talk import kitchen


async def test_an_owners_end_word_counts_only_alone_and_as_it_is_spelt(tmp_path):
    async with kitchen(tmp_path, {"WAKE_WORD_END_KEYWORDS": "over and out,toodle"}) as home:
        for said in ("Over and out.", "Okay, toodle, thanks!", "Bye-bye!"):
            assert await home.say(said) == "Goodbye."
            assert home.turn.tools == ("endConversation",)
        for said in ("Toddle", "What does over and out mean?"):
            await home.say(said)
            assert home.turn.skill != "ending"
