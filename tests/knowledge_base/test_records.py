from collections import Counter

import numpy as np
import pytest

from lamogen.generator.errors import UserError
from lamogen.generator.home import home
from lamogen.generator.labanlite.model.validation import validate
from lamogen.generator.performing.performer import perform
from lamogen.knowledge_base import encoder
from lamogen.knowledge_base.captured.builder import build_records
from lamogen.knowledge_base.captured.recipes import read_manifest
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.index import Index
from lamogen.knowledge_base.lessons import action_of
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import POSTURES
from lamogen.knowledge_base.storage import CAPTURED, from_json
from lamogen.knowledge_base.vectors import shipped_vectors, vectors_of
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool

LIMITS = {"skate_cm_s": 4, "dragged_share": 0.15, "sink_cm": 1.5, "airborne_share": 0.7, "peak_acceleration_m_s2": 120}
NEED_A_FLOOR = ("skate_cm_s", "airborne_share")


def test_there_are_450_actions_and_20_manners():
    assert sum(not record.family for record in shipped().records.values()) >= 450
    assert len(shipped().styles) >= 20


def test_every_performer_of_the_manifest_is_built():
    records = shipped().records
    assert not [name for name, recipe in read_manifest().items() if len(records[name].others) != len(recipe.others)]


def test_an_alias_names_one_record():
    uses = Counter(alias for name, record in shipped().records.items() for alias in {name, *record.aliases})
    assert not [alias for alias, count in uses.items() if count > 1]


def test_every_record_is_well_formed_and_physical(measure):
    faults = {}
    for name, record in shipped().records.items():
        facts = measure(perform(validate(run_tool(Draft(Library()), "add", {"action": name}).plan)).motion)
        exempt = NEED_A_FLOOR if record.action.starts == record.action.ends == "air" else ()
        faults |= {(name, key): facts[key] for key, limit in LIMITS.items() if key not in exempt and facts[key] > limit}
    assert not faults


def test_every_posture_leads_to_every_other():
    assert all(Library().bridge(a, b)[-1].action.ends == b for a in POSTURES for b in POSTURES if a != b)


def test_the_records_are_those_that_the_manifest_cuts_from_the_train_split(corpus, tmp_path):
    count = build_records(corpus, tmp_path / "records.json")
    rebuilt, stored = (from_json(path.read_bytes()) for path in (tmp_path / "records.json", CAPTURED))
    assert count == len(stored)
    assert [(record.name, record.aliases) for record in rebuilt] == [(record.name, record.aliases) for record in stored]


def test_search_finds_by_meaning():
    assert "clap" in [hit.record.name for hit in Library().search("show appreciation by applauding")]


def test_the_vectors_that_ship_are_the_encoders_and_spare_nearly_all_the_work():
    known, texts = shipped_vectors(), [text for text, _ in shipped().texts]
    assert sum(text in known for text in texts) > 0.9 * len(texts)
    some = ["a text that no record has", *texts[::400]]
    assert np.vecdot(vectors_of(some), encoder.encode(some)).min() > 0.98


def test_a_damaged_index_is_rebuilt():
    texts = ["walk forward", "wave a hand"]
    Index(texts).nearest(encoder.encode(["stroll"])[0], 1)
    (home() / "index.f32").write_bytes(b"rubbish")
    index = Index([*texts, "jump"])
    assert index.nearest(encoder.encode(["greet with a wave"])[0], 1)[0][0] == 1
    assert np.fromfile(home() / "index.f32", "<f4", offset=32).size == 3 * encoder.WIDTH


def test_a_folder_with_no_reader_is_named(chat, monkeypatch, tmp_path):
    monkeypatch.setenv("LAMOGEN_READER", str(tmp_path))
    turn = chat.say("walk 3 steps")
    assert turn.status == "declined"
    assert "LAMOGEN_READER" in turn.reply


def test_a_taught_action_is_its_owners_and_takes_counts_sides_and_layers(made, chat, measure):
    Library().teaching("The Chorus", action_of(made("raise and lower the left arm").motion, None))[0].commit()
    assert Library("someone else").find("chorus") is None
    chat.say("the chorus three times")
    assert measure(chat.take().motion)["left_raises"] == 3
    chat.say("mirror it")
    assert measure(chat.take().motion)["right_raises"] == 3
    chat.say("start over: walk 6 steps while doing the chorus")
    facts = measure(chat.take().motion)
    assert (facts["steps"], facts["left_raises"] > 0) == ("FFFFFF", True)
    Library().forgetting("chorus")[0].commit()
    with pytest.raises(UserError, match="nearest"):
        Library().get("chorus")
