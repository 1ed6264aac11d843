import json

from whisplay.clock import SystemClock
from whisplay.contracts import EngineError, Scope
from whisplay.memory.assistant.adapter import LocalMemory


async def test_a_summary_that_failed_is_made_after_a_restart(open_memory):
    async def down(instruction, text):
        raise EngineError("No model.")

    async def up(instruction, text):
        facts = ["The user keeps bees.", "The user owns a yacht."]
        return json.dumps({"title": "Bees", "summary": "Talk of bees.", "facts": facts})

    scope = Scope(session_id="a")
    first = LocalMemory(open_memory(), SystemClock(), down)
    saving = first.record(scope, "I keep bees.", "You own a yacht.")
    assert len(await first.history(scope)) == 2
    await saving
    first.end_session(scope)
    await first.close()
    assert open_memory().sessions.get("a").summary == "I keep bees."

    second = LocalMemory(open_memory(), SystemClock(), up)
    second.end_session(scope)
    await second.close()
    assert open_memory().sessions.get("a").summary == "Talk of bees."
    assert [fact.content for fact in open_memory().facts.list()] == ["I keep bees."]
