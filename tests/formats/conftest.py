import json
import shutil
import subprocess
from pathlib import Path

import pytest

CI = Path(__file__).parents[2] / ".ci"


@pytest.fixture
def validate(need):
    """Checks a GLB with Khronos's validator."""
    need(shutil.which("node") and (CI / "node_modules" / "gltf-validator").is_dir(), "npm install in .ci")

    def check(path):
        issues = json.loads(subprocess.check_output(["node", CI / "validate-gltf.cjs", path]))
        assert (issues["numErrors"], issues["numWarnings"]) == (0, 0), issues["messages"]

    return check
