"""Against Debian's searx, from which SearXNG was forked. SearXNG's makers publish no package."""

import asyncio
import os
import shutil
from pathlib import Path

import pytest
import yaml

from tests.skills.talking import free_port
from whisplay.contracts import WhisplayError
from whisplay.skills.search import providers
from whisplay.skills.search.providers import SearchQuery
from whisplay.skills.search.settings import WebSearch

_EXAMPLE = Path("/usr/share/doc/searx/examples/settings.yml")


@pytest.mark.full
async def test_a_real_server_is_searched(tmp_path, world, world_settings):
    if not ((program := shutil.which("searx-run")) and _EXAMPLE.exists()):
        pytest.skip(f"needs Debian's package searx, with {_EXAMPLE}")
    port = free_port()
    engine = {
        "name": "loopback",
        "shortcut": "lo",
        "engine": "json_engine",
        "enable_http": True,
        "search_url": world.url + "/searxng/search?format=json&q={query}",
        "results_query": "results",
        **{f"{key}_query": key for key in ("url", "title", "content")},
    }
    given = yaml.safe_load(_EXAMPLE.read_bytes()) | {"engines": [engine]}
    given["server"] |= {"port": port, "bind_address": "127.0.0.1", "secret_key": "for a test"}
    given["outgoing"]["request_timeout"] = 20
    (file := tmp_path / "settings.yml").write_text(yaml.safe_dump(given))
    env = {"SEARX_SETTINGS_PATH": str(file), "PATH": os.defpath}
    server = await asyncio.create_subprocess_exec(program, env=env)
    chosen = world_settings(SEARXNG_URL=f"127.0.0.1:{port}", WEB_TOOL_TIMEOUT_MS="30000")
    try:
        while True:
            assert server.returncode is None
            try:
                found = await providers.provider(chosen.of(WebSearch))[1](SearchQuery("otters", 5))
                break
            except WhisplayError as error:
                assert "No connection" in str(error)
                await asyncio.sleep(0.5)
        assert (found[0].title, found[0].snippet) == ("Otter", "Otters hold hands.")
    finally:
        if server.returncode is None:
            server.kill()
        await server.wait()
