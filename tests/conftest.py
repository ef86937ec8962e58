import json
import os
import runpy
import shutil
import subprocess
import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=25, deadline=None, database=None)
settings.load_profile("seeded")

if "PYTEST_XDIST_WORKER" in os.environ:  # Each worker has a core, and more threads would spin against the others.
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}

if find_spec("triton"):  # Training imports it, and its LLVM crashes if a film has loaded Mesa's first.
    import_module("triton")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def need():
    """`need(present, what)` skips a test whose prerequisite is missing; in CI it fails instead."""

    def check(present, what):
        if not present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
        return present

    return check


@pytest.fixture(scope="session")
def shared(need):
    need(SHARED.is_dir(), "the ../shared folder")
    return SHARED


@pytest.fixture(scope="session")
def corpus(shared, tmp_path_factory):
    """The unpacked corpus. LAMOGEN_TEST_CORPUS names one that is unpacked already."""
    if unpacked := os.environ.get("LAMOGEN_TEST_CORPUS"):
        return Path(unpacked)
    folder = tmp_path_factory.mktemp("corpus")
    subprocess.run([sys.executable, shared / "corpus" / "corpus.py", folder], check=True)
    (folder / "keyframed").symlink_to(shared / "corpus" / "keyframed")
    return folder


@pytest.fixture(scope="session")
def chromium(need):
    return need(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium on the PATH")


@pytest.fixture(scope="session")
def blender(need, tmp_path_factory):
    """`blender(script, *arguments)` runs a file of tests/blender in real Blender, and returns its result."""
    python = Path(__file__).parents[1] / "build" / "blender" / "bin" / "python"
    need(python.is_file(), "Blender's bpy in build/blender, as .ci/run installs it")
    environment = os.environ | {"BLENDER_USER_RESOURCES": str(tmp_path_factory.mktemp("blender")), "PYTHONPATH": ""}

    def run(script, *arguments):
        command = [python, Path(__file__).with_name("blender") / script, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
        assert "RESULT " in done.stdout, done.stdout[-2000:] + done.stderr[-2000:]
        return json.loads(done.stdout.partition("RESULT ")[2].splitlines()[0])

    return run


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """No test touches the user's own store or reaches their model."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LAMOGEN_HOME", str(tmp_path_factory.mktemp("home")))
        for name in ("MODEL", "DATABASE_URL", "CHROMA", "USERS", "WEIGHTS", "LINGO", "BODY", "READER"):
            patch.delenv(f"LAMOGEN_{name}", raising=False)
        yield


@pytest.fixture(scope="session")
def measure(shared):
    """The acceptance checks' own measures of a motion, which owe nothing to the product."""
    found = runpy.run_path(str(shared / "acceptance" / "measure.py"))
    return lambda motion: found["measure"](motion.resampled(20).positions)


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    """A home folder for one test alone."""
    monkeypatch.setenv("LAMOGEN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def chat():
    from lamogen.agent.chat import passing_chat

    return passing_chat()


@pytest.fixture(scope="session")
def made():
    """`made("walk", "slower")` is the take that those messages end in."""
    from lamogen.agent.chat import passing_chat

    @cache
    def take(*messages):
        chat = passing_chat()
        for message in messages:
            turn = chat.say(message)
            assert turn.status == "done", turn.reply
        return chat.take()

    return take
