"""Training and evaluation, end to end on a few clips."""

import json
import shutil
import subprocess

import pytest
import torch
from safetensors.numpy import load_file
from servers import BIN, free_port

from lamogen.generator.networks.config import Config
from lamogen.generator.networks.models import best_device
from lamogen.generator.training import loop
from lamogen.ui.cli import main


@pytest.fixture(scope="module")
def small(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    for kind in ("motions", "texts"):
        (folder / kind).mkdir()
    for split in ("train", "val", "test"):
        ids = [id for id in (corpus / f"{split}.txt").read_text().split() if "Walk" in id or "Run" in id][:5]
        (folder / f"{split}.txt").write_text("\n".join([*ids, "broken"]))
        for id in ids:
            shutil.copy(corpus / "motions" / f"{id}.bvh", folder / "motions")
            shutil.copy(corpus / "texts" / f"{id}.txt", folder / "texts")
    (folder / "motions" / "broken.bvh").write_text("HIERARCHY\nROOT")
    return folder


@pytest.mark.parametrize("course", loop.COURSES.values(), ids=list(loop.COURSES))
def test_an_interrupted_run_resumes_to_the_same_weights(small, tmp_path, monkeypatch, caplog, course):
    config = Config(decoder_width=16, augmentor_width=16, accompanist_width=16, steps=4, batch=4)
    monkeypatch.setattr(loop, "_CHECK_EVERY", 2)
    whole = loop.train(small, tmp_path / "whole", config, course)
    with monkeypatch.context() as patch:
        patch.setattr(loop, "_validate", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            loop.train(small, tmp_path / "cut", config, course)
    resumed = loop.train(small, tmp_path / "cut", config, course)
    a, b = map(load_file, (whole, resumed))
    assert all((a[name] == b[name]).all() for name in a)
    assert "broken" in caplog.text


def test_a_second_corpus_neither_resumes_nor_replaces_the_first_ones_run(small, tmp_path, capsys):
    config = Config(decoder_width=16, augmentor_width=16, steps=1, batch=4)
    first = loop.train(small, tmp_path / "run", config).read_bytes()
    other = shutil.copytree(small, tmp_path / "other")
    assert loop.train(other, tmp_path / "run", config).exists()
    assert "steps already" in capsys.readouterr().out
    (other / "train.txt").write_text("\n".join((small / "train.txt").read_text().split()[1:]))
    for part in ("networks", "lingo"):
        assert main(["train", str(other), "-o", str(tmp_path / "run"), "--only", part]) == 1
        assert "another corpus" in capsys.readouterr().err
    assert len((tmp_path / "run" / "networks.safetensors").read_bytes()) == len(first)


def test_a_gpu_that_cannot_run_torch_gives_way_to_the_cpu(monkeypatch, caplog):
    def unsupported(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", unsupported)
    assert (best_device.__wrapped__().type, "no kernel image" in caplog.text) == ("cpu", True)


def test_two_processes_train_everything(small, tmp_path):
    launch = [
        BIN / "torchrun",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
        f"--master-port={free_port()}",
        "--no-python",
    ]
    subprocess.run([*launch, BIN / "lamogen", "train", small, "-o", tmp_path, "--steps", "6"], check=True)
    assert {"networks.safetensors", "accompanist.safetensors", "alphabet.safetensors", "words.safetensors"} <= {
        path.name for path in tmp_path.iterdir()
    }


def test_evaluate_reports_every_section(small, shared, tmp_path, capsys):
    reference = shared / "acceptance" / "measure.py"
    assert (
        main(
            ["evaluate", str(small), "--clips", "4", "--measure", str(reference), "-o", str(tmp_path / "figures.json")]
        )
        == 0
    )
    figures = json.loads((tmp_path / "figures.json").read_text())
    assert figures["SMT"]["notated plan"]["left_foot"] > figures["SMT"]["None: text alone"]["left_foot"]
    assert figures["Requests"]["angle, degrees off"]["worst"] <= 3
    assert figures["Requests"]["distance, % off"]["worst"] <= 3
    assert figures["Letters"]["the shipped alphabet"]["joint error cm"] < 2.5
    ablated = figures["Without a network"]
    assert (
        ablated["four tracks, no accompanist"]["joints move by, cm"]
        > 1
        > ablated["composer, all three"]["joints move by, cm"]
    )
    assert "| SMT" in capsys.readouterr().out
