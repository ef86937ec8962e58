import json
import os
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from servers import BIN

from lamogen.generator.formats.files import read_motion
from lamogen.ui.cli import main

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("own", [False, True])
def test_the_acceptance_cases_and_the_model_written_ones_pass(shared, own):
    cases = ROOT / "tests" / "fixtures" / "conversations.jsonl" if own else shared / "acceptance" / "cases.jsonl"
    judge = [
        sys.executable,
        shared / "acceptance" / "judge.py",
        cases,
        "--need",
        "0.98",
    ]
    run = subprocess.run(
        judge, env=os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_generate_notate_convert_and_lingo(capsys):
    assert (
        main(
            ["generate", "walk 2 steps", "--then", "slower", "--fps", "30", "-o", "a.bvh", "-o", "a.txt", "-o", "a.svg"]
        )
        == 0
    )
    assert "2 steps" in capsys.readouterr().out
    assert read_motion("a.bvh").fps == 30
    for command in (
        "generate --plan a.txt -o b.glb",
        "notate a.bvh -o c.json -o c.svg",
        "generate --plan c.json -o c.npz",
        "convert a.bvh b.glb -o d.glb --loop",
        "lingo encode a.bvh -o e.json",
        "lingo decode e.json -o e.npy",
    ):
        assert main(command.split()) == 0
    assert read_motion("e.npy").duration_s == pytest.approx(read_motion("c.npz").duration_s, abs=0.06)


def test_a_partial_result_is_written_and_exits_3():
    assert main(["generate", "walk, then evaporate", "-o", "a.bvh"]) == 3
    assert Path("a.bvh").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        ["generate", "", "-o", "a.bvh"],
        ["generate", "walk", "-o", "a.fbx"],
        ["generate", "walk", "--fps", "0", "-o", "a.bvh"],
        ["generate", "--plan", "none.json", "-o", "a.bvh"],
        ["convert", "none.bvh", "-o", "a.bvh"],
        ["--host", "0.0.0.0"],
    ],
)
def test_a_failure_is_one_line_and_leaves_no_file(arguments, capsys, tmp_path):
    assert main(arguments) == 1
    assert capsys.readouterr().err.count("\n") == 1
    assert not list(tmp_path.iterdir())


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--port", str(taken.getsockname()[1])]) == 1
    assert "is in use" in capsys.readouterr().err


def test_batch_survives_bad_lines_stays_in_its_folder_and_resumes():
    lines = [
        {"id": "a", "turns": ["jump", "gibberish", "higher", "undo"]},
        {"id": "../out", "turns": ["jump"]},
        {"id": "A", "turns": ["bow"]},
    ]
    Path("in.jsonl").write_text("\ufeff" + "\r\n".join([*map(json.dumps, lines), "{oops"]))
    assert main(["batch", "in.jsonl", "-o", "work/dir"]) == 0
    results = Path("work/dir/results.jsonl").read_text()
    assert [json.loads(line)["status"] for line in results.splitlines()] == [
        "done",
        "declined",
        "done",
        "done",
        *["declined"] * 3,
    ]
    assert sorted(path.name for path in Path("work").rglob("*.bvh")) == ["1.bvh", "3.bvh", "4.bvh"]
    written = Path("work/dir/a/1.bvh").stat().st_mtime_ns
    main(["batch", "in.jsonl", "-o", "work/dir"])
    assert (Path("work/dir/a/1.bvh").stat().st_mtime_ns, Path("work/dir/results.jsonl").read_text()) == (
        written,
        results,
    )


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    for name in ("agent", "generator", "knowledge_base", "tools", "ui", "pyproject.toml", "README.md", "LICENSE"):
        (tmp_path / "source").mkdir(exist_ok=True)
        (tmp_path / "source" / name).symlink_to(ROOT / name)
    build = "from setuptools.build_meta import build_wheel; build_wheel('../dist')"
    subprocess.run([sys.executable, "-c", build], cwd="source", check=True, capture_output=True)
    zipfile.ZipFile(next(Path("dist").glob("*.whl"))).extractall("site")
    run = "from lamogen.ui import cli; assert 'site/lamogen' in cli.__file__; raise SystemExit(cli.main())"
    subprocess.run(
        [sys.executable, "-c", run, "generate", "wave", "--then", "what is this?", "-o", "a.glb"],
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        check=True,
    )
    assert Path("site/lamogen/ui/static/js/main.js").exists()
