"""The JSON routes, as a script uses them."""

import asyncio
import contextlib
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import needs
from whisplay.contracts import UsageError
from whisplay.web.fields import Fields

FACTS = "/api/v1/memory/facts"


async def get(client, path, **params):
    return await (await client.get(f"/api/v1/memory/{path}", params=params)).json()


async def test_a_changed_fact_names_what_replaced_it_and_stays_with_its_person(client):
    for content in ("I live in Leeds", "I live in York"):
        added = await client.post(f"{FACTS}?person=Dee", json={"content": content})
        assert added.status == 201
    new, old = await get(client, "facts", person="dee", all="true")
    assert (old["replacedBy"], old["current"], new["current"]) == (new["id"], False, True)
    assert (await get(client, "search", person="Dee", q="York"))[0]["id"] == new["id"]
    assert "dee" in await get(client, "people")
    assert await get(client, "facts", person="Eve") == []
    assert (await client.delete(f"{FACTS}/{new['id']}?person=Eve")).status == 404

    preview = await client.delete(f"{FACTS}/{new['id']}?person=Dee&preview=true")
    assert new["id"] in [fact["id"] for fact in (await preview.json())["facts"]]
    assert (await get(client, "stats", person="Dee"))["facts"] == 1


async def test_an_import_twice_is_once_and_a_conversation_can_be_forgotten(client):
    content = (needs.ROOT / "tests/fixtures/memory-v1.json").read_bytes()
    route = "/api/v1/memory/import?person=Flo"
    first, second = [await (await client.post(route, data=content)).json() for _ in range(2)]
    assert first["sessions"] > 0 == second["sessions"]
    key = (await get(client, "sessions", person="Flo"))[0]["id"]
    await client.delete(f"/api/v1/memory/sessions/{key}?person=Flo")
    assert key not in [s["id"] for s in (await get(client, "export", person="Flo"))["sessions"]]


async def test_ask_answers_and_say_speaks_in_the_tab_when_there_is_no_card(client):
    asked = await client.post("/api/v1/ask", json={"text": "Capital of France?", "person": "Gus"})
    assert (await asked.json())["reply"] == "Fine."
    async with client.ws_connect("/socket") as tab, asyncio.timeout(60):
        assert (await client.post("/api/v1/say", json={"text": "Dinner."})).status == 202
        sounds = 0
        async for message in tab:
            if isinstance(message.data, bytes):
                sounds += message.data.startswith(b"PCM ")
            elif message.json()["type"] == "turn":
                break
        assert sounds > 0 and message.json()["reply"] == "Dinner."
    assert (await (await client.get("/api/v1/status")).json())["warnings"] == []


@pytest.mark.parametrize(
    ("path", "body", "status", "says"),
    [
        ("say", b"{", 400, "JSON"),
        ("say", b"[]", 400, "object"),
        ("say", b"[" * 50_000, 400, "JSON"),
        ("say", b'{"text": "\\ud800"}', 400, "UTF-8"),
        ("say", b'{"text": 5}', 400, '"text"'),
        ("say", json.dumps({"text": "a" * 2001}).encode(), 400, "2,000"),
        ("ask", b" " * 200_000, 413, "128 kB"),
        ("session", b'{"person": "?!"}', 400, "name"),
        ("memory/facts", b'{"content": "x", "tags": "a"}', 400, '"tags"'),
        ("memory/facts", b'{"content": "x", "kind": "rumour"}', 400, "kind"),
        ("memory/import", b"not memory", 400, "Nothing was changed"),
        ("nothing", b"", 404, "no such route"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_bad_input_gets_an_error_that_names_the_cause(client, path, body, status, says):
    response = await client.post(f"/api/v1/{path}", data=io.BytesIO(body))
    assert response.status == status
    assert says in (await response.json())["error"]


@given(st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=4))
def test_a_field_is_clean_text_or_a_usage_error(value):
    with contextlib.suppress(UsageError):
        assert Fields(json.dumps({"text": value})).text("text") == value.strip() != ""


async def test_a_wrong_method_is_told_the_right_one(client):
    wrong = await client.get("/api/v1/say")
    assert (wrong.status, wrong.headers["Allow"]) == (405, "POST")
    assert "takes POST" in (await wrong.json())["error"]


async def test_an_overlong_question_is_refused_with_400_and_starts_no_turn(client):
    before = await (await client.get("/api/v1/status")).json()
    asked = await client.post("/api/v1/ask", json={"text": "a" * 20_001, "person": "Hal"})
    assert asked.status == 400 and "the most is 20,000" in (await asked.json())["error"]
    after = await (await client.get("/api/v1/status")).json()
    assert (after["person"], after["error"]) == (before["person"], before["error"])
