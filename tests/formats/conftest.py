import json
import shutil
import subprocess
from pathlib import Path

import pytest

CI = Path(__file__).parents[2] / ".ci"


@pytest.fixture(scope="session")
def node(need):
    """`node(script, *arguments)` runs a script under .ci, and returns what it prints."""
    need(shutil.which("node") and (CI / "node_modules" / "three").is_dir(), "npm install in .ci")
    return lambda script, *arguments: subprocess.check_output(["node", CI / script, *map(str, arguments)])


@pytest.fixture
def validate(node):
    """Checks a GLB with Khronos's validator."""

    def check(path, warnings=0):
        issues = json.loads(node("validate-gltf.cjs", path))
        assert (issues["numErrors"], issues["numWarnings"]) == (0, warnings), issues["messages"]

    return check
