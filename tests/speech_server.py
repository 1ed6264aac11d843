"""OpenAI-compatible transcription and speech endpoints on loopback, with set answers."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import numpy as np

from whisplay.contracts import Audio
from whisplay.sound import to_wav

TONE = Audio(np.sin(np.arange(24_000, dtype=np.float32) / 10) / 2, 24_000)


class SpeechServer:
    """Set `answer` to (status, bytes) to give that to every request, or to "stall".

    The next `busy` requests are told to try again.
    """

    def __init__(self, transcript="Where is the tower?"):
        self.transcript, self.answer, self.requests = transcript, None, []
        self.busy = 0
        self.closing = threading.Event()

    def __enter__(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.speech = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        speech, body = self.server.speech, self.rfile.read(int(self.headers["Content-Length"]))
        speech.requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        if speech.answer == "stall":
            speech.closing.wait()
            return
        if speech.busy:
            speech.busy -= 1
            self.send_response(429)
            self.send_header("Retry-After", "0")
            self.end_headers()
            return
        heard = json.dumps({"text": speech.transcript}).encode()
        status, data = speech.answer or (200, to_wav(TONE) if "speech" in self.path else heard)
        with suppress(OSError):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(data)
