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
    running.pid = process.pid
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


@contextmanager
def lamogen_server(home, port=None, more=(), **settings):
    """Yields its address. `lamogen_server.pid` is that of the last one started."""
    port = port or free_port()
    environment = os.environ | {"LAMOGEN_HOME": str(home)} | {f"LAMOGEN_{k.upper()}": v for k, v in settings.items()}
    with running([BIN / "lamogen", "--port", port, "--no-browser"], port, env=environment | dict(more)) as address:
        lamogen_server.pid = running.pid
        yield address


@contextmanager
def silent_server():
    """It takes connections, and never says a word."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


def _deltas(reply):
    """Of a text, or of a list of texts, calls as (name, arguments), and deltas as they are to be sent."""
    for index, item in enumerate([reply] if isinstance(reply, str) else reply):
        if isinstance(item, str):
            yield from ({"role": "assistant", "content": word} for word in item.partition(" "))
        elif isinstance(item, dict):
            yield item
        else:
            function = {"name": item[0], "arguments": item[1] if isinstance(item[1], str) else json.dumps(item[1])}
            call = {"index": index, "id": f"c{index}", "type": "function", "function": function}
            yield {"role": "assistant", "tool_calls": [call]}


def _response_events(calls):
    """Calls as the Responses API streams them."""
    items = [
        {"type": "function_call", "id": f"f{i}", "call_id": f"c{i}", "name": name, "arguments": json.dumps(arguments)}
        for i, (name, arguments) in enumerate(calls)
    ]
    whole = {"id": "r", "object": "response", "created_at": 0, "model": "m", "status": "completed", "output": items}
    whole |= {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    for index, item in enumerate(items):
        yield {"type": "response.output_item.added", "output_index": index, "item": item, "sequence_number": index}
    yield {"type": "response.completed", "response": whole, "sequence_number": len(items)}


class _Model(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"]))) | {"path": self.path}
        self.server.requests.append(request)
        reply = self.server.replies.pop(0) if len(self.server.replies) > 1 else self.server.replies[0]
        reply = reply(request) if callable(reply) else reply
        if reply == "hang":
            self.rfile.read(1)
            return self.server.left.set()
        reply, ending = reply if isinstance(reply, tuple) else (reply, "stop")
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        if isinstance(reply, int):
            message = f"{ending} {self.headers['authorization']}"
            return self.wfile.write(json.dumps({"error": {"message": message}}).encode())
        choices = [*({"delta": delta} for delta in _deltas(reply)), {"delta": {}, "finish_reason": ending}]
        events = ({"id": "x", "choices": [{"index": 0} | choice]} for choice in choices)
        for event in _response_events(reply) if self.path.endswith("/responses") else events:
            self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())
        return self.wfile.write(b"data: [DONE]\n\n")


@contextmanager
def scripted_model():
    """An OpenAI-compatible server. Each of `replies` is a text, a list as `_deltas` takes, an HTTP status, "hang",
    one of those with its ending or message, or a function from the request to one. The last is repeated."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Model) as server:
        server.replies, server.requests, server.left = [], [], threading.Event()
        server.address = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
