from msgspec.structs import replace

from lamogen.generator.labanlite.layout import recall
from lamogen.generator.labanlite.layout.score import compile_plan


def test_an_edit_lays_out_only_what_it_reaches_and_gives_the_score_that_a_fresh_layout_would(chat, monkeypatch):
    chat.say("walk four steps, then jump twice, then wave, then bow")
    real, laid = recall.laid_afresh, []
    monkeypatch.setattr(recall, "laid_afresh", lambda section, *more: laid.append(section.name) or real(section, *more))
    assert chat.say("make the bow 3.35 seconds long").status == "done"
    assert set(laid) == {"bow"}
    recall.forget_parts()
    assert compile_plan(replace(chat.take().plan)) == chat.take().score
    assert {"walk", "jump", "wave"} < set(laid)
