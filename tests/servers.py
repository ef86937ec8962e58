"""Servers that tests start on loopback."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BIN = Path(sys.executable).parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(command, port, **options):
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **options)
    try:
        for _ in range(600):
            assert process.poll() is None, f"{command[0]} ended"
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait(30)


def lamogen_server(home, port=None, **settings):
    port = port or free_port()
    environment = os.environ | {"LAMOGEN_HOME": str(home)} | {f"LAMOGEN_{k.upper()}": v for k, v in settings.items()}
    return running([BIN / "lamogen", "--port", port], port, env=environment)


class _Model(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        reply = self.server.replies.pop(0) if len(self.server.replies) > 1 else self.server.replies[0]
        if reply == "hang":
            return time.sleep(1)
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        if isinstance(reply, int):
            return self.wfile.write(json.dumps({"error": {"message": self.headers["authorization"]}}).encode())
        reply, ending = reply if isinstance(reply, tuple) else (reply, "stop")
        if isinstance(reply, str):
            deltas = [{"role": "assistant", "content": word} for word in reply.partition(" ")]
        else:
            functions = [{"name": n, "arguments": a if isinstance(a, str) else json.dumps(a)} for n, a in reply]
            calls = [{"index": i, "id": f"c{i}", "type": "function", "function": f} for i, f in enumerate(functions)]
            deltas = [{"role": "assistant", "tool_calls": [call]} for call in calls]
        for choice in [*({"delta": delta} for delta in deltas), {"delta": {}, "finish_reason": ending}]:
            self.wfile.write(f"data: {json.dumps({'id': 'x', 'choices': [{'index': 0} | choice]})}\n\n".encode())
        return self.wfile.write(b"data: [DONE]\n\n")


@contextmanager
def scripted_model():
    """An OpenAI-compatible server. Each of `replies` is a text, a list of calls, an HTTP status or "hang"."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Model) as server:
        server.replies, server.requests = [], []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
