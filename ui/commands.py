"""What each command does. Imports are local, since each command needs only a part of the stack."""

import os
import runpy
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lamogen.generator.errors import UserError
from lamogen.generator.home import home, writing
from lamogen.ui.tables import Figures, as_json, markdown

if TYPE_CHECKING:
    from lamogen.generator.motion import Motion

_PARTIAL = 3
_OF_THE_PLAN = (".json", ".txt", ".svg")


def _export_options(options: Namespace) -> dict[str, Any]:
    """Checked before any work is done."""
    from lamogen.generator.formats.files import WRITABLE, Options, suffix_of

    for path in options.output:
        suffix_of(path, (*WRITABLE, *_OF_THE_PLAN), "write")
    chosen = {"fps": options.fps, "bones": options.bones, "rig": options.rig, "layouts": options.layout}
    Options(**chosen)
    return chosen


def serve(options: Namespace) -> None:
    from lamogen.ui.server.running import run

    run(options.host, options.port, options.model)


def generate(options: Namespace) -> int:
    if (options.text is None) == (options.plan is None):
        raise UserError('Give either a text or a plan: lamogen generate "walk six steps" -o walk.bvh')
    chosen = _export_options(options)
    from lamogen.agent.chat import passing_chat
    from lamogen.generator.labanlite.storage import read_plan
    from lamogen.ui.saving import save

    chat = passing_chat(options.model, options.seed)
    turns = [chat.perform(read_plan(options.plan))] if options.plan else []
    for text in [options.text] * (not options.plan) + options.then:
        turns.append(chat.say(text))
        if turns[-1].status == "declined" or not turns[-1].take:
            raise UserError(turns[-1].reply)
    switches = {name: True for name in ("loop", "in_place") if getattr(options, name)}
    if any(not getattr(chat.take().plan, name) for name in switches):
        turns.append(chat.perform(lambda draft: draft.with_plan(**switches)))
    for path in options.output:
        save(chat.take(), path, **chosen)
    print(*(turn.reply for turn in turns), sep="\n")
    return _PARTIAL if any(turn.status == "partial" for turn in turns) else 0


def batch(options: Namespace) -> None:
    from collections import Counter

    from lamogen.agent.batch import run_batch

    model = options.model or os.environ.get("LAMOGEN_MODEL", "")
    results = run_batch(options.requests, options.output, options.seed, model, options.fps, max(options.jobs, 0))
    print(", ".join(f"{count} {status}" for status, count in Counter(each["status"] for each in results).items()))


def _write(motions: "dict[str, Motion]", options: Namespace) -> None:
    from lamogen.generator.cleanup.looping import in_place, looped
    from lamogen.generator.formats.files import Options, write_motion
    from lamogen.generator.formats.take import Take

    chosen = _export_options(options)
    for wanted, change in ((options.loop, looped), (options.in_place, in_place)):
        motions = {name: change(motion) if wanted else motion for name, motion in motions.items()}
    for path in options.output:
        if path.suffix.lower() not in _OF_THE_PLAN:
            write_motion([Take(motion, name) for name, motion in motions.items()], path, Options(**chosen))
            continue
        if len(motions) > 1:
            raise UserError(f"Cannot write {len(motions)} takes to {path.name}: only a .glb holds several.")
        from lamogen.generator.performing.performance import Performance
        from lamogen.knowledge_base.teaching import captured_plan
        from lamogen.ui.saving import save

        ((name, motion),) = motions.items()
        save(Performance(captured_plan(motion, name), motion), path)


def convert(options: Namespace) -> None:
    from lamogen.generator.formats.files import read_motion

    names = [path.stem for path in options.motions]
    unique = (name if names.count(name) == 1 else f"{name} {index + 1}" for index, name in enumerate(names))
    _write({name: read_motion(path) for name, path in zip(unique, options.motions, strict=True)}, options)


notate = convert


def lingo(options: Namespace) -> None:
    from lamogen.generator.lingo.files import encode_file, read_letters

    if options.way == "encode":
        encode_file(options.source, options.output)
    else:
        _write({options.source.stem: read_letters(options.source)}, options)


def teach(options: Namespace) -> None:
    from lamogen.agent.store.database import configured_database
    from lamogen.generator.formats.files import read_motion
    from lamogen.generator.labanlite.storage import PLAN_SUFFIXES, read_plan
    from lamogen.knowledge_base.library import Library

    library, source = Library(shelf=configured_database().shelf), options.source
    if options.forget:
        library.forget(options.forget)
    elif source:
        what = read_plan(source) if source.suffix.lower() in PLAN_SUFFIXES else read_motion(source)
        name = library.teach(options.name or source.stem.replace("_", " "), what, options.caption).name
        print(f'Taught "{name}". Try: lamogen generate "{name} twice" -o twice.bvh')
    else:
        print(*library.taught or ["Nothing is taught yet."], sep="\n")


def train(options: Namespace) -> None:
    from lamogen.agent.rebuilding import PARTS, rebuild

    folder = options.output or home() / "training"
    print(rebuild(options.corpus, folder, options.only or PARTS, options.steps, options.seed, options.install))


def _report(figures: Figures, path: Path | None) -> None:
    print(markdown(figures))
    if path:
        with writing(path) as scratch:
            scratch.write_text(as_json(figures) + "\n")
    else:
        print(f"\n{as_json(figures)}")


def _function(script: Path | None, name: str) -> Any:
    """A function from a script that the user has named."""
    if script and not (script.is_file() and name in (found := runpy.run_path(str(script)))):
        raise UserError(f"{script} is not a Python file that defines {name}().")
    return found[name] if script else None


def evaluate(options: Namespace) -> None:
    from lamogen.agent.evaluation.report import evaluation

    measure = _function(options.measure, "measure")
    _report(evaluation(options.corpus, options.split, options.model, options.clips, measure), options.output)


def bench(options: Namespace) -> None:
    from lamogen.ui.bench.timings import timings

    _report(timings(options.quick, _function(options.peers, "peers_ms")), options.output)
