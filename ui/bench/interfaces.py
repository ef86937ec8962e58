"""Timings through the command line, the HTTP API and the page."""

import importlib.util
import json
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from lamogen.ui.tables import Figures

_LAMOGEN = [sys.executable, "-c", "from lamogen.ui.cli import main; raise SystemExit(main())"]
_SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
_MEMORY_TURNS, _BATCH_TURNS = (100, 500, 1000), 200
# From the key press until the stage has drawn the new take.
_TIME_A_TURN = """(take) => new Promise((done) => {
  const canvas = document.querySelector("#scene canvas"), start = performance.now();
  const drawn = () => canvas.dataset.take == take && done(performance.now() - start);
  new MutationObserver(drawn).observe(canvas, { attributes: true });
  document.querySelector("#compose").requestSubmit();
})"""


def _run_s(*arguments: object) -> float:
    start = time.perf_counter()
    subprocess.run([*_LAMOGEN, *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - start


def command_line_rows(requests: dict[str, str], folder: Path) -> dict[str, dict[str, float]]:
    rows = {"--help": {"4 s": _run_s("--help")}}
    motion, letters = folder / "cold.bvh", folder / "cold.json"
    for label, request in requests.items():
        commands = {
            "generate": ("generate", request, "-o", motion),
            "convert": ("convert", motion, "-o", folder / "cold.glb"),
            "notate": ("notate", motion, "-o", letters),
            "lingo encode": ("lingo", "encode", motion, "-o", letters),
        }
        for name, arguments in commands.items():
            rows.setdefault(name, {})[label] = _run_s(*arguments)
    return rows


def batch_ms(requests: Sequence[str], folder: Path) -> dict[str, float]:
    """By how much a long batch outlasts one of a single turn. No two of its messages are alike."""

    def run_s(turns: int, *options: str) -> float:
        said = (requests[n % len(requests)].format(round(9.3 + n / turns, 3)) for n in range(turns))
        with TemporaryDirectory(dir=folder) as own:
            lines = (json.dumps({"id": n, "turns": [text]}) for n, text in enumerate(said))
            (path := Path(own, "requests.jsonl")).write_text("\n".join(lines), "utf-8")
            return _run_s("batch", path, "-o", own, *options)

    ways, first_s = {"one core": ("--jobs", "1"), "every core": ()}, min(run_s(1) for _ in range(2))
    return {name: 1000 * (run_s(1 + _BATCH_TURNS, *own) - first_s) / _BATCH_TURNS for name, own in ways.items()}


def _page_ms(address: str, requests: dict[str, str], chromium: str) -> dict[str, float]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=_SOFTWARE_GL).new_page()
        page.goto(address)
        page.wait_for_selector("#studio.ready")
        page.click("#new")
        times: dict[str, list[float]] = {}
        for take, label in enumerate((label for label in requests for _ in range(5)), 1):
            page.fill("#message", f"start over: {requests[label]}")
            times.setdefault(label, []).append(page.evaluate(_TIME_A_TURN, take))
            page.wait_for_timeout(1000)
    return {label: statistics.median(own) for label, own in times.items()}


def server_rows(requests: dict[str, str]) -> Figures:
    start = time.perf_counter()
    with subprocess.Popen([*_LAMOGEN, "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().split()[-1]
            client = httpx.Client(base_url=address.partition("#")[0], timeout=120, trust_env=False)
            client.get("/").raise_for_status()
            rows = {"the page is served": {"4 s": 1000 * (time.perf_counter() - start)}}
            path = f"/api/conversations/{client.post('/api/conversations').json()['id']}/turns"

            def turn_ms(text: str) -> float:
                return 1000 * client.post(path, json={"text": text}).raise_for_status().elapsed.total_seconds()

            client.get("/api/actions", params={"q": "warm"})
            memory, status = {}, Path(f"/proc/{server.pid}/status")
            for turn in range(1, _MEMORY_TURNS[-1] + 1 if status.exists() else 0):
                turn_ms(f"start over: {requests['10 s']}" if turn % 2 else "mirror it")
                if turn in _MEMORY_TURNS:
                    memory[f"{turn} turns"] = int(re.findall(r"VmRSS:\s*(\d+)", status.read_text())[0]) / 1024
            rows["a turn over HTTP"] = {
                label: statistics.median(turn_ms(f"start over: {request}") for _ in range(5))
                for label, request in requests.items()
            }
            if (chromium := shutil.which("chromium")) and importlib.util.find_spec("playwright"):
                rows["Enter to figure moving, software WebGL"] = _page_ms(address, requests, chromium)
        finally:
            server.terminate()
    return {"Server, ms": rows, "Server memory, MB": {"resident": memory}}
