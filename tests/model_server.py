"""A scripted OpenAI-compatible chat server on loopback.

    with ModelServer() as server:
        server.script(Calls(("setTimer", {"seconds": 60})), "Done.", Failure(401, "No."))
        ...  # point OPENAI_API_BASE_URL at server.url
        assert server.requests[0]["messages"][-1]["content"] == "..."

A reply is a str, Calls, Events, Failure or Stall, or a function of the request that gives one.
"""

import json
import re
import select
import socket
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def delta(finish_reason=None, **fields):
    """One streamed chunk."""
    choice = {"index": 0, "delta": fields, "finish_reason": finish_reason}
    return {"id": "chat", "object": "chat.completion.chunk", "model": "m", "choices": [choice]}


class Calls:
    """Tool calls, each (name, arguments), after any `text`."""

    def __init__(self, *calls, text=""):
        self.text = text
        self.calls = [
            {
                "index": index,
                "id": f"call_{index}",
                "type": "function",
                "function": {
                    "name": name,
                    "arguments": given if isinstance(given, str) else json.dumps(given),
                },
            }
            for index, (name, given) in enumerate(calls)
        ]


class Events:
    """A stream as given. A dict is a data event, a str a piece of text, bytes go out as they
    are, a number is a pause in seconds, and a Stall stalls. `done=False` leaves out [DONE]."""

    def __init__(self, *events, done=True):
        self.events = [*events, b"data: [DONE]\n\n"] if done else events


@dataclass
class Failure:
    status: int
    message: str = "Something went wrong."
    fields: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)


@dataclass
class Stall:
    """Sends `text`, then nothing but any keep-alive comments until the client leaves."""

    text: str = ""
    pings: bool = False


class Request(dict):
    """The JSON body, with `.path`, `.headers` and the client's `.port`."""

    def __init__(self, body, path, headers, port):
        super().__init__(body)
        self.path, self.headers, self.port = path, headers, port
        self.dropped = threading.Event()  # set if the client left before the reply's end


class ModelServer:
    def __init__(self, default="OK.", *, first_token_delay=0.0, tokens_per_second=None):
        self.default = default
        self.first_token_delay = first_token_delay
        self.tokens_per_second = tokens_per_second
        self.requests = []
        self.models = {"m": None}  # each with its shutdown date
        self.pages = {}  # by path, what a GET is answered with in place of `models`
        self.loads = []  # requests to Ollama's /api/generate, which wait until `loaded` is set
        self.loaded = threading.Event()
        self.loaded.set()
        self._replies = deque()

    def script(self, *replies):
        """Answer the next requests with these, in order, and later ones with `default`."""
        self._replies.extend(replies)

    def __enter__(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.model, self._http.connections = self, set()
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self._thread = threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self.hang_up()
        self._http.server_close()
        self._thread.join()

    def hang_up(self):
        """Close every open connection."""
        for connection in list(self._http.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def reply_to(self, request):
        self.requests.append(request)
        reply = self._replies.popleft() if self._replies else self.default
        return reply(request) if callable(reply) else reply


def _tokens(text):
    return re.findall(r"\s*(?:[A-Za-z']+|\d+|\S)|\s+", text)


def _events(reply):
    if isinstance(reply, Events):
        return reply.events
    if isinstance(reply, Stall):
        return [reply]
    if isinstance(reply, Calls):
        calls = [delta(tool_calls=[call]) for call in reply.calls]
        return Events(*_tokens(reply.text), *calls, delta("tool_calls")).events
    return Events(*_tokens(reply), delta("stop")).events


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        self.server.connections.add(self.connection)
        with suppress(OSError):
            super().handle()
        self.server.connections.discard(self.connection)

    def do_GET(self):
        if page := self.server.model.pages.get(self.path):
            self._json(200, page)
            return
        models = self.server.model.models.items()
        data = [{"id": name, "object": "model", "shutdown_date": ends} for name, ends in models]
        self._json(200, {"object": "list", "data": data})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(body, self.path, self.headers, self.client_address[1])
        try:
            if self.path.startswith("/api/generate"):
                self._load(request)
            elif isinstance(reply := self.server.model.reply_to(request), Failure):
                error = {"message": reply.message, **reply.fields}
                self._json(reply.status, {"error": error}, reply.headers)
            elif request.get("stream"):
                self._stream(_events(reply))
            else:
                self._whole(reply)
        except OSError:
            request.dropped.set()
            self.close_connection = True

    def _load(self, request):
        self.server.model.loads.append(request)
        while not self.server.model.loaded.is_set():
            self._wait(0.02)
        self._json(200, {"model": request["model"], "done": True, "done_reason": "load"})

    def _json(self, status, body, headers=None):
        data = json.dumps(body).encode()
        self.send_response_only(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _whole(self, reply):
        self._wait(None if isinstance(reply, Stall) else self.server.model.first_token_delay)
        message = {"role": "assistant", "content": reply}
        if isinstance(reply, Calls):
            message |= {"content": reply.text or None, "tool_calls": reply.calls}
        self._json(200, {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})

    def _stream(self, events):
        model = self.server.model
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        due = time.monotonic() + model.first_token_delay
        for event in events:
            self._wait(max(0, due - time.monotonic()))
            if isinstance(event, int | float):
                due = time.monotonic() + event
            elif isinstance(event, Stall):
                self._send(event.text)
                while True:
                    self._wait(0.05 if event.pings else None)
                    self._send(b": ping\n\n")
            else:
                self._send(event)
                if isinstance(event, str) and model.tokens_per_second:
                    due += 1 / model.tokens_per_second
        self.wfile.write(b"0\r\n\r\n")

    def _send(self, event):
        if isinstance(event, str):
            event = delta(content=event)
        if isinstance(event, dict):
            event = f"data: {json.dumps(event)}\n\n".encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(event), event))

    def _wait(self, seconds):
        # A client sends nothing while it waits, so a readable socket is a closed one.
        if select.select([self.connection], [], [], seconds)[0]:
            raise ConnectionResetError
