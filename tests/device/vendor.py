"""A stand-in for whisplay-daemon, on a socket of the test's own."""

import json
import socket
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingUnixStreamServer

from tests.device.panel import colours
from whisplay.device.vendor_link import APP_ID


class Vendor:
    def __init__(self, folder):
        self.folder, self.path = folder, folder / "daemon.sock"
        self.sessions, self.busy = 0, False
        self.start()

    def start(self):
        vendor = self
        self.requests, self.subscribers, self.token = [], {}, None

        class Handler(StreamRequestHandler):
            def handle(self):
                with suppress(OSError):
                    for line in self.rfile:
                        answer = vendor.answer(json.loads(line), self.connection)
                        self.wfile.write(json.dumps(answer).encode() + b"\n")

        self.server = ThreadingUnixStreamServer(str(self.path), Handler)
        self.server.daemon_threads = True
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()
        self.path.unlink()
        for link in list(self.subscribers):
            with suppress(OSError):
                link.shutdown(socket.SHUT_RDWR)

    def answer(self, request, link):
        assert request["version"] == 1
        command, payload, answer = request["cmd"], request["payload"], {}
        self.requests.append((command, payload))
        if command == "events.subscribe":
            self.subscribers[link] = payload.get("app_id")
        elif command == "app.focus.acquire":
            if self.busy or not self.asked("app.register"):
                return {"ok": False, "error": "another app is already foreground"}
            self.grant()
            answer = {"session_token": self.token}
        elif command in ("framebuffer.acquire", "app.focus.release"):
            if payload["session_token"] != self.token:
                return {"ok": False, "error": "invalid session"}
            if command == "app.focus.release":
                self.revoke()
            answer = {"width": 240, "height": 280, "stride": 480, "buffer_handle": str(self.buffer)}
        return {"ok": True, "payload": answer}

    def grant(self):
        self.sessions += 1
        self.token, self.buffer = f"token{self.sessions}", self.folder / f"fb{self.sessions}"
        self.buffer.write_bytes(bytes(480 * 280))
        self.send("app_foreground_acquired", session_token=self.token)

    def revoke(self):
        self.token = None
        self.leave(APP_ID)

    def leave(self, app_id):
        self.send("app_focus_revoked", app_id, reason="app_release")
        self.send("desktop_entered", None, reason="app_release")

    def send(self, event, app_id=APP_ID, **payload):
        """Subscribers that named no app get everything; the others, only their app's events."""
        payload |= {"app_id": app_id} if app_id else {}
        line = json.dumps({"event": event, "payload": payload} if payload else {"event": event})
        for link, named in list(self.subscribers.items()):
            if named in (None, app_id):
                with suppress(OSError):
                    link.sendall(line.encode() + b"\n")

    def asked(self, command):
        return [payload for name, payload in self.requests if name == command]

    def screen(self):
        return colours(self.buffer.read_bytes()).reshape(280, 240, 3)
