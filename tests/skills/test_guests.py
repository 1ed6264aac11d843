"""What the connectors keep from a voice that is not known."""

import asyncio
import json
import sys
from pathlib import Path

import pytest

from tests.skills.talking import conversation
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import GUEST, Heard, NotAllowedError
from whisplay.skills.home_assistant.actions import Tell


async def test_a_guests_yes_unlocks_nothing():
    (go := asyncio.Event()).set()
    toolbox = Toolbox(go, StatusFeed())
    toolbox.open([], Heard("Yes.", GUEST))
    toolbox.agreed = Tell("unlock the front door", guarded=True)
    with pytest.raises(NotAllowedError, match="your voice"):
        await toolbox.do(toolbox.agreed)
    assert [action.ok for action in toolbox.actions] == [False]


async def test_a_guest_gets_no_document_and_no_mcp_tool(tmp_path):
    (file := tmp_path / "knowledge/house.md").parent.mkdir()
    file.write_text("The code of the safe is 4821.")
    notes = {"command": sys.executable, "args": [str(Path(__file__).with_name("notes_server.py"))]}
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"notes": notes}}))
    private = {"searchDocuments", "notes__about"}
    async with conversation(tmp_path, person=GUEST, ENABLE_RAG="true") as talk:
        await talk.say("What is the code of the safe?")
        assert "4821" not in str(talk.model.requests)
        assert not private.intersection(talk.model.offered)
        owners = (tool for each in talk.app.parts.tool_sources for tool in each.tools(Heard("")))
        assert private <= {tool.name for tool in owners}
