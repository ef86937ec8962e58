import json
import os
import re
import socket
import subprocess
import sys
import time
import tomllib
import zipfile
from pathlib import Path

import pytest
from servers import BIN

from lamogen.agent.chat import passing_chat
from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import read_motion
from lamogen.ui.bench.timings import LENGTHS, REQUESTS
from lamogen.ui.cli import main

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("name", "share"), [("conversations", "0.98"), ("cases", "0.98"), ("scenes", "0.9")])
def test_the_acceptance_cases_and_the_model_written_ones_pass(shared, name, share):
    folder = ROOT / "tests" / "fixtures" if name == "conversations" else shared / "acceptance"
    judge = [sys.executable, shared / "acceptance" / "judge.py", folder / f"{name}.jsonl", "--need", share]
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
        ["generate", "walk", "-o", "a.dae"],
        ["generate", "walk", "--fps", "0", "-o", "a.bvh"],
        ["generate", "--plan", "none.json", "-o", "a.bvh"],
        ["convert", "none.bvh", "-o", "a.bvh"],
        ["--host", "0.0.0.0"],
        *(
            ["generate", "walk", *options.split()]
            for options in (
                "--fps 60 -o a.npy",
                "--fps 60 -o a.bvh -o a.gif",
                "--fps 30 -o a.png",
                "--bones mixamo -o a.npz",
                "--bones smpl --rig r.glb -o a.glb",
                "--layout smplx -o a.npy",
                "--layout joints --layout features -o a.npy",
                *(f"--rig r.glb -o a.glb -o a.{suffix}" for suffix in ("bvh", "vrma")),
            )
        ),
        ["generate", "walk for 10 minutes", "-o", "a.mp4"],
        ["teach", "--name", "zorp"],
    ],
)
def test_a_failure_is_one_line_and_leaves_no_file(arguments, capsys, tmp_path):
    assert main(arguments) == 1
    assert capsys.readouterr().err.count("\n") == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "command",
    [
        "convert a.bvh -o a.bvh",
        "convert link.bvh -o b.glb -o ./sub/../a.bvh",
        "generate bow --rig hero.glb -o hero.glb",
        "generate --plan a.json --then slower -o a.json",
        "lingo decode a.json -o a.json",
        "batch results.jsonl -o .",
    ],
)
def test_no_command_writes_over_its_input(command, chat, capsys):
    chat.say("jump")
    for name in ("a.bvh", "hero.glb", "a.json"):
        chat.save(name)
    Path("sub").mkdir()
    Path("link.bvh").symlink_to("a.bvh")
    Path("results.jsonl").write_text('{"id": "a", "turns": ["walk"]}')
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    assert (main(command.split()), "also an input" in capsys.readouterr().err) == (1, True)
    with pytest.raises(UserError, match="also an input"):
        chat.save("hero.glb", rig="hero.glb")
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


@pytest.mark.parametrize("command", ["generate walk -o a.bvh", "teach", "--port 0"])
def test_a_home_that_is_a_file_is_one_line(command, monkeypatch, capsys):
    Path("file").touch()
    monkeypatch.setenv("LAMOGEN_HOME", "file")
    assert (main(command.split()), capsys.readouterr().err.count("LAMOGEN_HOME")) == (1, 1)


def batch(*lines, encoding="utf-8"):
    Path("in.jsonl").write_text(
        "\n".join(json.dumps({"id": id, "turns": turns}, ensure_ascii=False) for id, turns in lines), encoding
    )
    assert main(["batch", "in.jsonl", "-o", "out"]) == 0
    return [(row["id"], row["status"]) for row in map(json.loads, Path("out/results.jsonl").read_text().splitlines())]


def test_batch_touches_only_its_own_files_and_keeps_other_results():
    batch(("a", ["jump", "higher"]), encoding="utf-16")
    Path("out/c").mkdir()
    for name in ("a/07.bvh", "a/3.json", "c/1.bvh"):
        Path("out", name).write_text("mine")
    assert batch(("plié", ["bow"]), ("c", ["bow"]), encoding="cp1252") == [
        *[("a", "done")] * 2,
        ("plié", "done"),
        ("c", "declined"),
    ]
    assert batch(("a", ["walk"])) == [("plié", "done"), ("c", "declined"), ("a", "done")]
    assert sorted(path.name for path in Path("out/a").glob("[0-9]*")) == ["07.bvh", "1.bvh", "1.json", "3.json"]
    assert {Path("out", name).read_text() for name in ("a/07.bvh", "a/3.json", "c/1.bvh")} == {"mine"}


@pytest.mark.parametrize("name", ["1.bvh", "2.json"])
@pytest.mark.parametrize("note", ["with hashes", "without hashes", "lost"])
def test_batch_keeps_a_file_that_was_changed_since(name, note):
    batch(("a", ["jump", "higher"]))
    done = Path("out/a/.done")
    if note == "lost":
        done.unlink()
    elif note == "without hashes":
        done.write_text(json.dumps({key: json.loads(done.read_text())[key] for key in ("digest", "results")}))
    time.sleep(0.02)  # A file's times are as coarse as the kernel's tick.
    Path("out/a", name).write_text("mine")
    assert [batch(("a", ["bow", "slower"])) for _ in range(2)] == [[("a", "declined")] * 2] * 2
    assert Path("out/a", name).read_text() == "mine"
    Path("out/a", name).unlink()
    assert batch(("a", ["bow"])) == [("a", "declined" if note == "lost" else "done")]


PAIR = "add(walk,metres=3); cast(second,like=first,how=follow); place(second,ahead=-1.5,left=0)"


def test_generate_names_a_second_figures_file_and_keeps_one_world(capsys):
    assert main(["generate", PAIR, "-o", "a.bvh", "-o", "a.2.bvh"]) == 1
    assert ("also an output" in capsys.readouterr().err, list(Path().iterdir())) == (True, [])
    assert main(["generate", PAIR, "-o", "a.bvh"]) == main(["generate", PAIR, "--in-place", "-o", "b.bvh"]) == 0
    assert "Also wrote a.2.bvh: second" in capsys.readouterr().out
    first, second, still, behind = (read_motion(f"{name}.bvh").root for name in ("a", "a.2", "b", "b.2"))
    assert (abs(still[:, ::2]).max() < 0.1, behind - still) == (True, pytest.approx(second - first, abs=1e-3))
    assert main(["convert", "a.2.bvh", "-o", "a.bvh"]) == 0
    assert Path("a.2.bvh").exists()


def test_batch_treats_a_second_figures_file_as_any_other():
    Path("out/a").mkdir(parents=True)
    (second := Path("out/a/1.2.bvh")).write_text("mine")
    assert (batch(("a", [PAIR])), second.read_text()) == ([("a", "declined")], "mine")
    for _ in range(2):
        second.unlink()
        assert batch(("a", [PAIR])) == [("a", "done")]
        assert sorted(path.name for path in second.parent.iterdir()) == [".done", "1.2.bvh", "1.bvh", "1.json"]
    written = second.stat().st_mtime_ns
    assert (batch(("a", [PAIR])), second.stat().st_mtime_ns) == ([("a", "done")], written)
    assert (batch(("a", ["jump"])), second.exists()) == ([("a", "done")], False)


def test_batch_says_why_an_id_cannot_be_that_of_its_results():
    batch(("results.jsonl", ["jump"]))
    assert "where the results go" in Path("out/results.jsonl").read_text()


@pytest.mark.parametrize("note", ["", "[]", '{"digest": 1}', None])
def test_batch_runs_again_when_its_note_is_damaged(note):
    batch(("a", ["jump"]))
    Path("out/a/.done").unlink() if note is None else Path("out/a/.done").write_text(note)
    assert batch(("a", ["jump"])) == [("a", "done")]


def test_running_installs_neither_tools_nor_smplx():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    assert project["tool"]["uv"]["default-groups"] == []
    assert "smplx" not in str([project["project"]["dependencies"], project["dependency-groups"]])
    folders = ("agent", "docs", "generator", "knowledge_base", "tools", "ui")
    texts = [
        ROOT / "README.md",
        *(path for name in folders for kind in ("py", "md") for path in (ROOT / name).rglob(f"*.{kind}")),
    ]
    assert [path.name for path in texts if re.search(r"install ['\"]?lamogen", path.read_text())] == []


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


@pytest.mark.parametrize("request_", REQUESTS)
def test_the_bench_asks_for_what_a_body_can_do(request_):
    assert passing_chat().say(request_.format(min(LENGTHS.values()))).status == "done"
