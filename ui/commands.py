"""What each command does. Imports are local, since each command needs only a part of the stack."""

import os
import runpy
import shlex
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lamogen.generator.errors import UserError
from lamogen.generator.home import home, writing
from lamogen.ui.tables import Figures, as_json, markdown

if TYPE_CHECKING:
    from lamogen.agent.turns import Turn
    from lamogen.generator.body.motion import Motion
    from lamogen.generator.formats.imports import Imported

_PARTIAL = 3
_OF_THE_PLAN = (".json", ".txt", ".svg", ".html")


def _outputs(options: Namespace, takes: int = 1, plans: bool = True) -> list[tuple[Path, dict[str, Any]]]:
    """Each file with its own options. They are checked before any work is done."""
    from lamogen.generator.formats.files import WRITABLE, Options, check_takes
    from lamogen.generator.formats.imports import read_bone_map, suffix_of

    for path in options.output:
        suffix_of(path, (*WRITABLE, *_OF_THE_PLAN * plans), "write")
        check_takes(takes, path)
    bone_map = options.rig_map and read_bone_map(options.rig_map)
    sound = options.music, options.music_from, options.metronome
    whole = Options(options.fps, options.bones, options.rig, options.layout, bone_map, *sound)
    outputs = list(zip(options.output, map(vars, whole.each(options.output)), strict=True))
    _tell(whole.remarks(options.output))
    return outputs


def _tell(remarks: Sequence[str]) -> None:
    for remark in remarks:
        print(remark, file=sys.stderr)


def _imported(path: Path, options: Namespace, several: bool = False) -> "list[Imported]":
    from lamogen.generator.formats.imports import import_all, read_bone_map

    if len(options.clip) > 1 and not several:
        raise UserError("Give one --clip.")
    clips = None if getattr(options, "all_clips", False) else tuple(options.clip)
    found = import_all(path, clips, options.map and read_bone_map(options.map))
    _tell([f"{path.name}: {remark}" for remark in dict.fromkeys(own for each in found for own in each.remarks)])
    return found


def _check_figures(outputs: list[tuple[Path, dict[str, Any]]], figures: int) -> None:
    from lamogen.generator.formats.companions import companion
    from lamogen.generator.formats.files import ONE_FIGURE, Options, check_figures

    named = {path.resolve() for path, _ in outputs}
    for path, chosen in outputs:
        check_figures(figures, Options(**chosen))
        for number in range(2, figures + 1) if path.suffix.lower() in ONE_FIGURE else ():
            if (own := companion(path, number)).resolve() in named:
                raise UserError(f"Figure {number} of {path} goes in {own}, which is also an output. Rename one.")


def serve(options: Namespace) -> None:
    from lamogen.ui.server.application import run

    run(options.host, options.port, options.model, options.browser)


def _with_offers(turn: "Turn") -> str:
    return "\n".join([turn.reply, *(f"Offered: --then {shlex.quote(offer.label)}" for offer in turn.offers)])


def generate(options: Namespace) -> int:
    if (options.text is None) == (options.plan is None):
        raise UserError('Give either a text or a plan: lamogen generate "walk six steps" -o walk.bvh')
    outputs = _outputs(options)
    from lamogen.agent.chat import passing_chat
    from lamogen.generator.labanlite.text.files import read_plan
    from lamogen.ui.outputs import save

    chat = passing_chat(options.model, options.seed)
    turns = [chat.perform(read_plan(options.plan))] if options.plan else []
    for text in [options.text] * (not options.plan) + options.then:
        turns.append(chat.say(text))
        if turns[-1].status == "declined" or not turns[-1].take:
            raise UserError(_with_offers(turns[-1]))
    switches = {name: True for name in ("loop", "in_place") if getattr(options, name)}
    # One figure that stayed in place would miss its marks and its partner, so a scene is moved as a whole.
    scene = chat.take().plan.scene
    carried = bool(scene and (scene.things or len(scene.figures) > 1) and switches.pop("in_place", False))
    if any(not getattr(chat.take().plan, name) for name in switches):
        turns.append(chat.perform(lambda draft: draft.with_plan(**switches)))
    _check_figures(outputs, len(chat.take().cast))
    written = [save(chat.take(), path, carried, **chosen) for path, chosen in outputs]
    print(*(turn.reply for turn in turns[:-1]), _with_offers(turns[-1]), sep="\n")
    for paths in written:
        for figure, path in zip(scene.figures[1:] if scene else (), paths[1:], strict=False):
            print(f"Also wrote {path}: {figure.name}")
    return _PARTIAL if any(turn.status == "partial" for turn in turns) else 0


def batch(options: Namespace) -> None:
    from collections import Counter

    from lamogen.agent.batch import run_batch

    model = options.model or os.environ.get("LAMOGEN_MODEL", "")
    results = run_batch(options.requests, options.output, options.seed, model, options.fps, options.jobs)
    print(", ".join(f"{count} {status}" for status, count in Counter(each["status"] for each in results).items()))


def _write(read: "Sequence[tuple[str, Motion]]", options: Namespace) -> None:
    from lamogen.generator.body.loops import in_place, looped
    from lamogen.generator.formats.animation import Animation
    from lamogen.generator.formats.files import Options, write_motion
    from lamogen.generator.retarget.stances import straightened

    outputs, names = _outputs(options, len(read)), [name for name, _ in read]
    names = [name if names.count(name) == 1 else f"{name} {index + 1}" for index, name in enumerate(names)]
    motions = [straightened(looped(motion)) if options.loop and not motion.loops else motion for _, motion in read]
    for path, chosen in outputs:
        if path.suffix.lower() not in _OF_THE_PLAN:
            placed = map(in_place, motions) if options.in_place else motions
            write_motion(list(map(Animation, placed, names)), path, Options(**chosen))
            continue
        from msgspec.structs import replace

        from lamogen.generator.performing.take import Take
        from lamogen.knowledge_base.lessons import captured_plan
        from lamogen.ui.outputs import save

        plan = replace(captured_plan(motions[0], names[0]), loop=motions[0].loops, in_place=options.in_place)
        save(Take(plan, motions[0]), path)


def convert(options: Namespace) -> None:
    found = (
        (path, each) for path in options.motions for each in _imported(path, options, options.command == "convert")
    )
    chosen = options.clip or getattr(options, "all_clips", False)
    _write([(each.clip * bool(chosen) or path.stem, each.motion) for path, each in found], options)


notate = convert


def moves(options: Namespace) -> int:
    from lamogen.agent.move_sets import listed_take, read_list, save_move_set
    from lamogen.generator.home import check_apart

    outputs, listed, folder = _outputs(options, plans=False), read_list(options.source), options.source.parent
    check_apart(options.output, [folder / (each.file or each.plan) for each in listed.values()])
    made = {name: listed_take(name, each, folder, options.model, options.seed) for name, each in listed.items()}
    takes, wishes = (
        {name: take for name, (take, _) in made.items()},
        {name: (each.starts, each.ends) for name, each in listed.items()},
    )
    lines = [save_move_set(takes, path, wishes, **chosen) for path, chosen in outputs]
    doubted = [
        f"{name}: {turn.reply}" for name, (_, turns) in made.items() for turn in turns if turn.status == "partial"
    ]
    print(*lines[0], *doubted, sep="\n")
    return _PARTIAL * bool(doubted)


def bones(options: Namespace) -> None:
    from lamogen.generator.formats.imports import bone_map_bytes, doubt_text, read_bone_map, surveyed

    found = surveyed(options.source, options.map and read_bone_map(options.map))
    if not found.bones:
        raise UserError(f"{options.source.name} has fixed joints, and so no bone map.")
    print(*(f"{joint:15} {bone or '-'}" for joint, bone in found.bones.items()), sep="\n")
    print(*[f"Found by {found.by}."] * bool(found.by), *doubt_text(found.doubts))
    spare = [name for name in found.choices if name not in found.bones.values()]
    print(
        *[f"Its other bones: {', '.join(spare)}"] * bool(spare and found.doubts),
        f"Its animations: {', '.join(found.clips) or 'none with a name'}",
        sep="\n",
    )
    if options.output:
        with writing(options.output) as scratch:
            scratch.write_bytes(bone_map_bytes(found.bones))


def blender(options: Namespace) -> None:
    from lamogen.ui.blender.package import add_on_zip

    if options.output.suffix.lower() != ".zip":
        raise UserError(f"Cannot write {options.output.name}: its name must end in .zip.")
    with writing(options.output) as scratch:
        scratch.write_bytes(add_on_zip())
    print(f"Wrote {options.output}. In Blender: Edit > Preferences > Add-ons > Install from Disk.")


def lingo(options: Namespace) -> None:
    from lamogen.generator.lingo.files import read_letters, write_letters

    if options.way == "encode":
        write_letters(_imported(options.source, options)[0].motion, options.output)
    else:
        _write([(options.source.stem, read_letters(options.source))], options)


def teach(options: Namespace) -> None:
    from lamogen.agent.library import library_of
    from lamogen.agent.store.database import configured_database
    from lamogen.generator.labanlite.text.files import PLAN_SUFFIXES, read_plan
    from lamogen.knowledge_base.lessons import action_of
    from lamogen.tools.draft import Draft

    library, source = library_of("local", configured_database()), options.source
    if (source and options.forget) or (not source and (options.name or options.caption)):
        raise UserError("Give a file, with any --name and --caption, or else --forget NAME alone.")
    if options.forget:
        library.forgetting(options.forget)[0].commit()
    elif source:
        what = read_plan(source) if source.suffix.lower() in PLAN_SUFFIXES else _imported(source, options)[0].motion
        action = action_of(what, lambda plan: Draft(library).take(plan).motion)
        taught, lesson = library.teaching(options.name or source.stem.replace("_", " "), action, options.caption)
        taught.commit()
        print(f'{lesson.text} Try: lamogen generate "{lesson.name} twice" -o twice.bvh')
    else:
        print(*library.taught or ["Nothing is taught yet."], sep="\n")


def train(options: Namespace) -> None:
    from lamogen.agent.training_run import PARTS, rebuild

    if options.steps and options.only == ["records"]:
        raise UserError("Records are cut, not trained, so --steps does not apply to them.")
    folder = options.output or home("training")
    print(rebuild(options.corpus, folder, options.only or PARTS, options.steps, options.seed, options.install))


def train_reader(options: Namespace) -> None:
    if not find_spec("onnxscript"):
        raise UserError("Training the reader needs the train extra. In the clone: uv sync --extra train")
    from lamogen.agent.reader.training.run import train_reader

    folder = options.output or home("reader")
    print(train_reader(folder, options.more, options.epochs, options.seed, options.install))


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
