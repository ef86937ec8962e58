"""Nothing is sent to another machine unasked, and a silent one holds nothing up."""

import os
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from servers import silent_server

from lamogen.knowledge_base import index
from lamogen.knowledge_base.library import Library

EVERYTHING = """
import fcntl, socket, struct, sys, threading, time
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH14x", b"lo", 1))  # Brings the namespace's loopback up.
import httpx, uvicorn
from lamogen.ui.server.application import application
listener = socket.create_server(("127.0.0.1", 7860))
server = uvicorn.Server(uvicorn.Config(application(), log_level="error"))
threading.Thread(target=server.run, args=[[listener]], daemon=True).start()
api = httpx.Client(base_url="http://127.0.0.1:7860", timeout=300, trust_env=False)
api.get("/").raise_for_status()
assert "clap" in api.get("/api/actions", params={"q": "applauding a show"}).text
path = "/api/conversations/" + api.post("/api/conversations").json()["id"]
assert api.post(path + "/turns", json={"text": "walk, then gallivant"}).json()["take"]
api.get(path + "/turns/1/motion.glb").raise_for_status()
time.sleep(12)  # Telemetry is sent in batches.
"""


def test_a_server_at_work_calls_no_other_machine(need, tmp_path):
    """It runs in a network namespace of its own, where an attempt is seen and cannot leave."""
    alone = ["unshare", "--map-root-user", "--net"]
    need(shutil.which("strace") and not subprocess.run([*alone, "true"]).returncode, "strace and network namespaces")
    Library().warm()
    environment = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name and name != "CI"}
    environment |= {"LANGSMITH_TRACING": "true", "LANGSMITH_API_KEY": "another program's"}
    trace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", tmp_path / "calls"]
    subprocess.run([*alone, *trace, sys.executable, "-c", EVERYTHING], env=environment, check=True)
    addresses = re.findall(r'sin6?_port=htons\((\d+)\).*?"([^"]+)"', (tmp_path / "calls").read_text())
    assert set(addresses) == {("7860", "127.0.0.1")}


def test_a_silent_chroma_server_fails_every_waiting_search_and_is_then_left_alone(monkeypatch):
    Library().warm()
    monkeypatch.setattr(index, "PATIENCE_S", 0.2)
    with silent_server() as address, ThreadPoolExecutor(4) as pool:
        monkeypatch.setenv("LAMOGEN_CHROMA", address)
        assert list(pool.map(lambda _: Library().suggestions("applaud", 3), range(4), timeout=60)) == [[]] * 4
        monkeypatch.setattr(index, "_patiently", None)
        with pytest.raises(index.Unavailable, match="did not answer"):
            Library().search("applaud")


def test_a_search_waits_for_a_chroma_server_that_another_is_still_filling(monkeypatch):
    def slowly(self, server, digest, vector, count):
        for _ in range(4):
            index._patiently(lambda: time.sleep(0.25))
        return [(0, 1.0)]

    Library().warm()
    monkeypatch.setattr(index, "PATIENCE_S", 1.5)
    monkeypatch.setattr(index.Index, "_query", slowly)
    monkeypatch.setenv("LAMOGEN_CHROMA", "http://127.0.0.1:1/never-called")
    with ThreadPoolExecutor(3) as pool:
        assert [len(hits) for hits in pool.map(lambda _: Library().suggestions("applaud", 1), range(3))] == [1] * 3


def test_reading_and_searching_need_no_download(tmp_path):
    script = "from lamogen.agent.chat import Chat; print(Chat().say('walk 4 steps, then thread a needle').reply)"
    with silent_server() as address:
        environment = os.environ | {"HF_ENDPOINT": address, "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
        reply = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True, timeout=100)
    assert re.search("4 steps.*thread a needle.*no such action", reply)
