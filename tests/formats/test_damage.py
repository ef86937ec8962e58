"""A damaged file is read, or refused with its name. Nothing else may happen."""

import os
from contextlib import contextmanager
from functools import reduce
from operator import getitem

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.formats.gltf.reading import read_gltf

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
SUFFIXES = ["bvh", "glb", "gltf", "vrma", "fbx", "npz", "npy"]
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 25))
ODD = st.sampled_from([None, -1, 0, 1, 7, 10**9, 1e300, 0.5, "", "x", [], [0], {}, True])


@pytest.fixture(scope="module")
def written(made, tmp_path_factory):
    folder = tmp_path_factory.mktemp("written")
    for suffix in SUFFIXES:
        write_motion(made("walk 3 steps").motion[:6], folder / f"a.{suffix}")
    return folder


@contextmanager
def explained(path):
    try:
        yield
    except UserError as error:
        assert path.name in str(error)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_damaged_bytes(written, suffix):
    data, path = (written / f"a.{suffix}").read_bytes(), written / f"b.{suffix}"

    @settings(max_examples=EXAMPLES // (4 if suffix == "fbx" else 1))
    @given(st.integers(0, 9000) | st.integers(-9000, -5), st.binary(max_size=4), st.booleans())
    def check(at, rubbish, cut):
        path.write_bytes(data[:at] + rubbish + (b"" if cut else data[at + len(rubbish) :]))
        with explained(path):
            assert np.isfinite(read_motion(path).positions).all()

    check()


@pytest.mark.parametrize("suffix", ["glb", "vrma"])
@settings(max_examples=EXAMPLES)
@given(st.randoms(use_true_random=False), ODD, st.sampled_from(["glb", "fbx"]))
def test_a_document_with_an_odd_value(written, made, suffix, chance, value, output):
    gltf, keys = read_gltf(written / f"a.{suffix}"), []
    while (own := reduce(getitem, keys, gltf.document)) and isinstance(own, dict | list):
        keys.append(chance.choice([*own] if isinstance(own, dict) else range(len(own))))
        if chance.random() < 0.1:
            break
    reduce(getitem, keys[:-1], gltf.document)[keys[-1]] = value
    (path := written / f"c.{suffix.replace('vrma', 'vrm')}").write_bytes(gltf.packed())
    with explained(path):
        assert np.isfinite(read_motion(path).positions).all()
    with explained(path):
        assert write_motion(made("walk 3 steps").motion[:6], written / f"d.{output}", Options(rig=path))
