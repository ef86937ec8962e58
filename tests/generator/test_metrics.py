"""The paper's equations, against cases worked out on paper."""

import math

import numpy as np
import pytest

from lamogen.generator.metrics.laban import hmn, smt, tmp
from lamogen.generator.metrics.text_motion import fid
from lamogen.generator.metrics.traces import swings


def test_smt_ignores_durations():
    assert smt("aaabbc", "abbbbbcc") == 1
    assert smt("aabbcc", "aacc") == 2 / 3  # abc and ac share ac.
    assert smt("abab", "baba") == 3 / 4


def test_tmp_counts_frames():
    assert tmp("aaabbc", "abbbbbcc") == 4 / 8  # They share abbc.
    assert tmp("aa", "bb") == 0


def test_hmn_compares_what_overlaps_by_more_than_half():
    truth = ("aaaabbbb", "xxxxyyyy")  # (a, x), (b, y)
    assert hmn(truth, ("aaabbbbb", "xxxxyyyy")) == 1  # 3/4 and 4/5 still overlap.
    assert hmn(truth, ("aabbbbbb", "xxxxyyyy")) == 1 / 2  # 2/4 is not more than half; 4/6 is.
    assert math.isnan(hmn(("abc", "xxx"), ("abc", "xxx")))


def test_fid_of_a_shifted_cloud_is_the_shift_squared():
    cloud = np.random.default_rng(0).normal(size=(200, 4))
    assert fid(cloud, cloud + 1.5) == pytest.approx(9, abs=1e-4)


def test_swings_pass_over_wavering_and_pauses():
    curve = np.array([0, 0, 0.6, 0.5, 1, 1, 0.8, 0.9, 0, 0.1, 0, 1])
    assert [swings(curve, least) for least in (0.05, 0.5, 1.5)] == [9, 3, 0]
    assert swings(np.zeros(1), 0.1) == 0
