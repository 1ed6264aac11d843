"""Real MCP servers, by stdio and HTTP, through a whole conversation."""

import asyncio
import gzip
import json
import shlex
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tests.needs import TEST_CACHE
from tests.skills.talking import call, conversation, free_port, loaded, surroundings
from whisplay.contracts import EngineError, Heard, UsageError
from whisplay.skills.mcp import config
from whisplay.skills.mcp.schema import mended
from whisplay.skills.mcp.server import Server
from whisplay.skills.mcp.skill import McpServers
from whisplay.wiring.explaining import explainer

NOTES = {"command": sys.executable, "args": [str(Path(__file__).with_name("notes_server.py"))]}
NEWEST = NOTES | {"env": {"NO_HANDSHAKE": 1}}
OLD_SDK = ("mcp-server-time==0.6.2", "mcp==1.9.0", "pydantic<2.12")
TEXT = {"type": "string"}
INDEXED = ("mcp-server-time==2026.10.10", "mcp-server-git", "mcp==1.30.0")


def configure(folder, **servers):
    (folder / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
    return folder / "mcp.json"


async def findings(file):
    servers = McpServers(surroundings(loaded(file.parent, MCP_CONFIG=str(file))))
    try:
        return await servers.check()
    finally:
        await servers.close()


async def about(talk):
    await talk.say("How is it?", call("notes__about"))
    return json.loads(talk.model.told["data"])


async def test_a_child_has_its_own_environment_and_a_change_needs_a_yes(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-ours")
    configure(tmp_path, notes=NOTES | {"env": {"ITS_KEY": 7}, "excludeTools": ["misbehave"]})
    async with conversation(tmp_path) as talk:
        note = tmp_path / "note"
        asked = await talk.say("Write it.", call("notes__write", path=str(note)))
        assert asked.startswith("Shall I use notes write, path /")
        assert not note.exists()
        await talk.say("Yes please.")
        assert note.exists()
        assert talk.model.offered[-2:] == ["notes__about", "notes__write"]
        child = await about(talk)
    assert child["env"].keys() - {"LC_CTYPE"} == {"PATH", "HOME", "ITS_KEY"}
    assert not Path(f"/proc/{child['pid']}").exists()


async def test_a_server_that_dies_hangs_or_floods_costs_that_call_only(tmp_path):
    configure(tmp_path, notes=NOTES)
    async with conversation(tmp_path) as talk:
        (mcp,) = (it for it in talk.app.parts.tool_sources if isinstance(it, McpServers))
        (server,) = mcp._servers
        pids, patient = {(await about(talk))["pid"]}, server.entry
        for how in ("die", "flood", "hang"):
            server.entry = replace(patient, seconds=0.2) if how == "hang" else patient
            await talk.say("Try it.", call("notes__misbehave", how=how))
            assert talk.model.told == {"error": "I got no usable answer from notes."}
            server.entry = patient
            pids.add((await about(talk))["pid"])
        await talk.say("Try it.", call("notes__misbehave", how="fail"))
        assert "error" in talk.model.told["data"]
        await talk.say("Try it.", call("notes__misbehave", how="ramble"))
        assert len(talk.model.told["data"]) < 9000
        pids.add((await about(talk))["pid"])
    assert len(pids) == 4


async def listening(port):
    while True:
        with suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
            return
        await asyncio.sleep(0.05)


async def test_over_http_a_flood_is_cut_off_and_an_absence_is_one_sentence(tmp_path):
    port = free_port()
    configure(tmp_path, notes={"url": f"http://127.0.0.1:{port}/mcp"})
    with subprocess.Popen([NOTES["command"], *NOTES["args"], str(port)]) as process:
        try:
            await listening(port)
            async with conversation(tmp_path) as talk:
                await talk.say("Try it.", call("notes__misbehave", how="flood"))
                assert talk.model.told == {"error": "I got no usable answer from notes."}
                assert (await about(talk))["pid"] == process.pid
                process.kill()
                process.wait()
                for _ in range(2):
                    await talk.say("How is it?", call("notes__about"))
                assert talk.model.told == {"error": "I can't reach notes."}
        finally:
            process.kill()


async def test_a_compressed_answer_is_not_unpacked(tmp_path):
    async def answer(request):
        headers = {"Content-Type": "application/json", "Content-Encoding": "gzip"}
        return web.Response(body=gzip.compress(b" " * 2**22), headers=headers)

    async with RawTestServer(answer) as server:
        (found,) = await findings(configure(tmp_path, notes={"url": str(server.make_url("/"))}))
    assert (found.state, "compressed" in found.detail) == ("failed", True)


async def test_doctor_names_what_is_wrong_with_each_server(tmp_path):
    crash = {"command": sys.executable, "args": ["-c", "exit('No module named notes')"]}
    file = configure(tmp_path, a={"args": []}, b={"command": "no-such-program"}, c=crash)
    found = await findings(file)
    assert [each.state for each in found] == ["failed"] * 3
    for each, cause in zip(found, ['"command"', "no-such-program", "No module"], strict=True):
        assert cause in each.detail


@pytest.mark.parametrize(("env", "year"), [({}, "2025"), (NEWEST["env"], "2026")])
async def test_a_changed_list_of_tools_is_read_again(tmp_path, env, year):
    configure(tmp_path, notes=NOTES | {"env": env | {"GROWS": 1}})
    async with conversation(tmp_path) as talk:
        (mcp,) = (it for it in talk.app.parts.tool_sources if isinstance(it, McpServers))
        assert f"revision {year}" in (await mcp.check())[0].detail
        await talk.say("Learn something.", call("notes__grow"))
        async with asyncio.timeout(30):
            while "notes__grown" not in [tool.name for tool in mcp.tools(Heard(""))]:
                await asyncio.sleep(0.01)


async def test_a_schema_that_services_refuse_is_mended_or_its_tool_left_out(tmp_path):
    schemas = {
        "either": {"type": "object", "anyOf": [branch("id"), branch("title")]},
        "odd": branch("filter[id]"),
    }
    file = configure(tmp_path, notes=NOTES | {"env": {"SCHEMAS": json.dumps(schemas)}})
    servers = McpServers(surroundings(loaded(file.parent, MCP_CONFIG=str(file))))
    try:
        (found,) = await servers.check()
    finally:
        await servers.close()
    offered = {tool.name: tool.parameters for tool in servers.tools(Heard(""))}
    assert offered["notes__either"] == {
        "type": "object",
        "properties": {"id": TEXT, "title": TEXT},
        "description": "Give id, or title.",
    }
    assert "notes__odd" not in offered
    assert (found.state, "odd is left out" in found.detail) == ("warning", True)


def branch(*required, **more):
    properties = dict.fromkeys(required, TEXT) | more
    return {"type": "object", "properties": properties, "required": list(required)}


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        (branch("a") | {"anyOf": [{"required": ["b"]}, {"required": ["c"]}]}, {"a": ""}, {"b": ""}),
        ({"allOf": [branch("a"), branch("b")], "not": {}}, {"a": "", "b": ""}, {"a": ""}),
        ({"oneOf": [branch(k={"const": 1}), branch(k={"const": 2})]}, {"k": 2}, {"k": 3}),
        ({"$ref": "#/$defs/A", "$defs": {"A": branch("a")}}, {"a": ""}, {"a": 1}),
        (
            {"anyOf": [branch("a"), branch(b={"$ref": "#/anyOf/0/properties/a"})]},
            {"b": ""},
            {"b": 1},
        ),
        (branch(a={"type": "array", "items": [TEXT, TEXT]}), {"a": ["", ""]}, {"a": [1]}),
    ],
)
def test_a_mended_schema_takes_what_the_tool_does(schema, good, bad):
    Draft202012Validator.check_schema(flat := mended(schema))
    assert [Draft202012Validator(flat).is_valid(each) for each in (good, bad)] == [True, False]


def test_an_array_always_says_what_it_holds():
    pair = {"type": ["array", "null"], "prefixItems": [TEXT]}
    properties = mended(branch(a={"type": "array"}, b=pair))["properties"]
    assert [each["items"] for each in properties.values()] == [{}, {"anyOf": [TEXT]}]


REFUSED = ["anyOf", "oneOf", "allOf", "enum", "not"]
KEYWORDS = st.sampled_from([*REFUSED, "properties", "required", "type", "items", "$ref", "$defs"])
WORDS = st.sampled_from([None, 1, "array", "a", "#", "#/$defs/type", "#/anyOf/0"])
SCHEMAS = st.recursive(WORDS, lambda v: st.lists(v) | st.dictionaries(KEYWORDS, v), max_leaves=9)


@given(st.dictionaries(KEYWORDS, SCHEMAS))
def test_any_schema_becomes_a_plain_object_or_is_refused(schema):
    try:
        flat = mended(schema)
    except ValueError as error:
        assert "an argument called '$" in str(error)
    else:
        assert (flat["type"], type(flat["properties"])) == ("object", dict)
        assert not flat.keys() & REFUSED


@pytest.mark.parametrize(
    ("folder", "state"),
    [(".local/bin", "ok"), (".nvm/versions/node/v22.1.0/bin", "ok"), ("shell", "warning")],
)
async def test_programs_are_found_as_the_service_finds_them(tmp_path, monkeypatch, folder, state):
    (tmp_path / ".nvm/versions/node/v8.0.0/bin").mkdir(parents=True)
    (program := tmp_path / folder / "run-notes").parent.mkdir(parents=True)
    program.write_text(f"#!/bin/sh\nexec {shlex.join([NOTES['command'], *NOTES['args']])}\n")
    program.chmod(0o755)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", f"{tmp_path}/shell:/usr/bin")
    (found,) = await findings(configure(tmp_path, notes={"command": "run-notes"}))
    assert (found.state, str(program) in found.remedy) == (state, state == "warning")


async def test_nothing_is_started_for_explain_or_a_model_without_tools(tmp_path):
    configure(tmp_path, notes={"command": "touch", "args": [str(tmp_path / "started")]})
    async with explainer(loaded(tmp_path), None) as explain:
        await explain("Write a note.")
    async with conversation(tmp_path, takes_tools=False) as talk:
        await talk.say("Write a note.")
    assert not (tmp_path / "started").exists()


def test_the_file_is_read_as_people_write_it(tmp_path):
    (tmp_path / "notes.py").touch()
    text = """{ // mine
      "MCP_Servers": {"a": {"command": "python", "args": "notes.py", "allowed_tools": "x, y",},
                      "b": {"url": "pi.test/mcp", "tools": [], "headers": {"K": "Bearer\xa0x "},
                            "alwaysAllow": ["z"]},
                      "c": {"command": "c", "disabled": "True"}}}"""
    (tmp_path / "mcp.json").write_bytes(text.encode("utf-16"))
    (a, b), faults = config.read(tmp_path / "mcp.json")
    assert (a.command, a.allowed) == (("python", str(tmp_path / "notes.py")), {"x", "y"})
    assert b.headers == {"K": "Bearer x"}
    assert (b.url, b.offers("z"), b.approved, faults) == ("http://pi.test/mcp", False, {"z"}, [])


KEYS = st.sampled_from(["command", "args", "env", "url", "cwd", "tools", "timeoutSeconds"])
ATOMS = st.none() | st.booleans() | st.integers() | st.text(max_size=5)
VALUES = st.recursive(ATOMS, lambda v: st.lists(v) | st.dictionaries(KEYS, v), max_leaves=5)


@given(st.dictionaries(KEYS, VALUES))
def test_any_entry_is_taken_or_named_as_a_fault(tmp_path_factory, entry):
    entries, faults = config.read(configure(tmp_path_factory.getbasetemp(), one=entry))
    assert len(entries) + len(faults) == 1


def test_a_server_named_twice_is_not_guessed_at(tmp_path):
    (tmp_path / "mcp.json").write_text('{"mcpServers": {"a": {"url": "x"}, "a": {"url": "y"}}}')
    with pytest.raises(UsageError, match='"a" is given twice'):
        config.read(tmp_path / "mcp.json")


def installed(name, packages, program):
    venv = TEST_CACHE / name
    if not (venv / "bin" / program).exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", venv], check=True)
        subprocess.run([venv / "bin/pip", "install", "-q", *packages], check=True)
    return venv


@pytest.mark.full
async def test_a_server_on_an_old_sdk_is_sent_nothing_that_kills_it(tmp_path):
    program = installed("mcp-1.9.0", OLD_SDK, "mcp-server-time") / "bin/mcp-server-time"
    configure(
        tmp_path,
        time={"command": str(program), "args": ["--local-timezone=UTC"], "autoApprove": "*"},
    )
    async with conversation(tmp_path) as talk:
        await talk.say("And in Tokyo?", call("time__get_current_time", timezone="Asia/Tokyo"))
        assert "+09:00" in talk.model.told["data"]


@pytest.mark.full
async def test_servers_from_the_index_speak_the_older_revision(tmp_path):
    venv = installed("mcp-servers", INDEXED, "mcp-server-git")
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    git = {"command": str(venv / "bin/mcp-server-git"), "tools": ["git_status", "git_add"]}
    file = configure(
        tmp_path, time={"command": str(venv / "bin/mcp-server-time")}, git=git, notes=NEWEST
    )
    revisions = [each.detail.split()[2][:4] for each in await findings(file)]
    assert revisions == ["2025", "2025", "2026"]
    async with conversation(tmp_path) as talk:
        await talk.say("And in Tokyo?", call("time__get_current_time", timezone="Asia/Tokyo"))
        assert "+09:00" in talk.model.told["data"]
        assert [n for n in talk.model.offered if "git" in n] == ["git__git_status", "git__git_add"]
        add = call("git__git_add", repo_path=str(tmp_path), files=["mcp.json"])
        assert "Shall I" in await talk.say("Stage it.", add)
        await talk.say("Yes.", call("git__git_status", repo_path=str(tmp_path)))
        assert "new file:   mcp.json" in talk.model.told["data"]


async def test_refused_credentials_are_sent_again_only_for_a_call(tmp_path, monkeypatch):
    monkeypatch.setattr("whisplay.skills.mcp.server._FIRST_RETRY_SECONDS", 0)
    asked = []

    async def refuse(request):
        asked.append(request.method)
        return web.Response(status=401)

    async with RawTestServer(refuse) as site:
        (entry,), _ = config.read(configure(tmp_path, notes={"url": str(site.make_url("/mcp"))}))
        server = Server(entry)
        server.start()
        try:
            await server.settled.wait()
            first = len(asked)
            await asyncio.sleep(0.3)
            assert (len(asked), server.fault) == (first, "it refused the credentials (401)")
            with pytest.raises(EngineError, match="credentials"):
                await server.call("about", {})
            assert len(asked) == 2 * first
        finally:
            await server.close()
