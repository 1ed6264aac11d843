"""Downloads, against a hub on loopback."""

import asyncio
import hashlib
import shutil
import socket
import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from whisplay.contracts import EngineError
from whisplay.engines.models.cache import ModelCache, RefusedError, Source
from whisplay.engines.runtime.worker import Worker

BODY = bytes(range(256)) * 4096
SOURCE = Source("maker/model", ("sub/model.bin",))


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.command, self.headers))
        if status := self.server.statuses.get(self.path.split("/")[1]):
            return self.send_error(status)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if self.server.ranges else 0
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(BODY) - start))
        self.send_header("X-Linked-Etag", f'"{hashlib.sha256(BODY).hexdigest()}"')
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(self.server.body[start:][: self.server.cut_after])
        return None

    def do_GET(self):
        self.do_HEAD()

    def log_message(self, *args):
        pass


@pytest.fixture
def hub(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        vars(server).update(requests=[], statuses={}, body=BODY, cut_after=None, ranges=True)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_TOKEN", raising=False)
        yield server
        server.shutdown()


def fetched(folder, *sources, **options):
    path = ModelCache(folder, **options).get("model", *(sources or [SOURCE]))
    return (path / "model.bin").read_bytes()


def fail_connections(monkeypatch, error):
    def connect(*args):
        raise error

    monkeypatch.setattr(socket.socket, "connect", connect)


def test_a_model_downloads_once_with_progress(hub, tmp_path):
    seen = []
    assert fetched(tmp_path, on_progress=seen.append) == BODY
    assert (seen[-2].done, seen[-2].total, seen[-1]) == (len(BODY), len(BODY), None)
    hub.requests.clear()
    assert fetched(tmp_path) == BODY
    assert hub.requests == []


def test_the_token_is_sent(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_made_up")
    fetched(tmp_path)
    assert hub.requests[-1][1]["Authorization"] == "Bearer hf_made_up"


@pytest.mark.parametrize("ranges", [True, False])
def test_an_interrupted_download_is_finished_by_the_next_start(hub, tmp_path, ranges):
    def interrupt(progress):
        if progress:
            raise KeyboardInterrupt

    hub.ranges = ranges
    with pytest.raises(KeyboardInterrupt):
        fetched(tmp_path, on_progress=interrupt)
    assert not (tmp_path / "model").exists()
    assert fetched(tmp_path) == BODY
    assert hub.requests[-1][1]["Range"]


def test_a_dropped_connection_is_resumed(hub, tmp_path):
    hub.cut_after = len(BODY) // 2
    assert fetched(tmp_path) == BODY


@pytest.mark.parametrize("fault", [{"cut_after": 100}, {"body": BODY[::-1]}])
def test_a_short_or_damaged_file_is_never_kept(hub, tmp_path, fault):
    vars(hub).update(fault)
    with pytest.raises(EngineError, match="cut short or damaged"):
        fetched(tmp_path)
    assert not (tmp_path / "model").exists()
    vars(hub).update(cut_after=None, body=BODY)
    assert fetched(tmp_path) == BODY


def test_a_refused_source_gives_way_to_the_next(hub, tmp_path):
    hub.statuses["first"] = 403
    assert fetched(tmp_path, Source("first/model", ("model.bin",), optional=True), SOURCE) == BODY


@pytest.mark.parametrize("status", [403, 404])
def test_a_refusal_is_remembered_until_asked_to_retry(hub, tmp_path, status):
    optional = Source("maker/model", ("model.bin",), optional=True)
    hub.statuses["maker"] = status
    for _ in range(2):
        with pytest.raises(RefusedError):
            fetched(tmp_path, optional)
    assert len(hub.requests) == 1
    hub.statuses.clear()
    assert fetched(tmp_path, optional, retry_refused=True) == BODY


def test_a_passing_fault_is_not_remembered(hub, tmp_path):
    optional = Source("maker/model", ("model.bin",), optional=True)
    hub.statuses["maker"] = 503
    with pytest.raises(EngineError, match="503"):
        fetched(tmp_path, optional)
    hub.statuses.clear()
    assert fetched(tmp_path, optional) == BODY


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError("Network is unreachable"), "network"),
        (ssl.SSLCertVerificationError("certificate is not yet valid"), "clock"),
    ],
)
def test_a_failed_connection_names_its_cause(hub, tmp_path, monkeypatch, error, cause):
    fail_connections(monkeypatch, error)
    with pytest.raises(EngineError) as raised:
        fetched(tmp_path)
    assert cause in raised.value.brief


def test_a_full_disk_is_named(hub, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10))
    with pytest.raises(EngineError, match="disk is too full"):
        fetched(tmp_path)


def test_a_disk_that_fills_while_a_model_is_prepared_is_named(tmp_path):
    script = tmp_path / "fill.py"
    script.write_text("import os; os.write(os.open('/dev/full', os.O_WRONLY), b'weights')")
    with pytest.raises(EngineError, match="disk is too full"):
        ModelCache(tmp_path).derive("model", str(script), script)


def test_a_source_that_does_not_convert_leaves_no_model(hub, tmp_path):
    with pytest.raises(EngineError, match="Could not convert model"):
        fetched(tmp_path, Source("maker/model", ("tokenizer.json",), convert="llama"))
    assert not (tmp_path / "model").exists()


def test_two_processes_share_one_download(hub, tmp_path):
    program = (
        "import pathlib, sys; from whisplay.engines.models.cache import ModelCache, Source;"
        f"ModelCache(pathlib.Path(sys.argv[1])).get('model', {SOURCE!r})"
    )
    with ThreadPoolExecutor() as pool:
        statuses = list(pool.map(subprocess.call, [[sys.executable, "-c", program, tmp_path]] * 2))
    assert statuses == [0, 0]
    assert [method for method, _ in hub.requests].count("GET") == 1
    assert fetched(tmp_path) == BODY


async def test_closing_an_engine_stops_its_download(hub, tmp_path):
    begun, closing = threading.Event(), threading.Event()

    def hold(progress):
        begun.set()
        closing.wait()

    worker = Worker("Test", lambda: fetched(tmp_path, on_progress=hold))
    job = asyncio.create_task(worker.run(len))
    await asyncio.to_thread(begun.wait)
    asyncio.get_running_loop().call_soon(closing.set)
    await worker.close()
    with pytest.raises(EngineError, match="stopped"):
        await job
    assert not (tmp_path / "model").exists()
