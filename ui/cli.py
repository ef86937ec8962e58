"""The command line's arguments. Nothing heavy is imported until a command runs."""

import argparse
import atexit
import gc
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from lamogen.generator.errors import UserError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _whole(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**63):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 up")
    return int(text)


def _outputs(command: argparse.ArgumentParser, one: bool = True) -> None:
    """`one` is whether it writes a single motion, and not a set."""
    formats = (
        ".bvh .glb .gltf .fbx .vrma .npz .npy .csv .mp4 .gif .png" + ", or the plan as .json .txt .svg .html" * one
    )
    command.add_argument("-o", "--output", type=Path, action="append", required=True, metavar="FILE", help=formats)
    command.add_argument("--fps", type=float, help="frames a second")
    command.add_argument("--bones", choices=("smpl", "mixamo", "unreal"), help="bone names, for an engine to retarget")
    command.add_argument(
        "--rig", type=Path, metavar="MODEL", help="put the motion on this rigged .glb, .gltf, .fbx or .vrm"
    )
    command.add_argument("--rig-map", type=Path, metavar="MAP.json", help="corrects the rig's bone map")
    layouts = ("smpl", "smplx", "joints", "features")
    command.add_argument("--layout", choices=layouts, action="append", default=[], help="of an .npz or an .npy")
    command.add_argument("--music", type=Path, metavar="FILE", help="is heard in an .mp4")
    command.add_argument("--music-from", type=float, default=0, metavar="SECONDS", help="where in it the motion starts")
    command.add_argument("--metronome", action="store_true", help="an .mp4 clicks on the counts")
    if one:
        command.add_argument("--loop", action="store_true", help="make the last frame run on into the first")
        command.add_argument("--in-place", action="store_true", help="remove the root's travel")


def _inputs(command: argparse.ArgumentParser) -> None:
    command.add_argument("--clip", action="append", default=[], metavar="NAME", help="one of a file's animations")
    command.add_argument("--map", type=Path, metavar="MAP.json", help="corrects the file's bone map")


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="lamogen", description="Animate a human by talking. With no command, it serves the page.")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, help: str, *shared: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=help, description=help)
        if "model" in shared:
            made.add_argument("--model", help="an OpenAI-compatible model; by default the built-in composer")
        if "seed" in shared:
            made.add_argument("--seed", type=int, default=0, help="another number gives another performance")
        return made

    serve = command("serve", "serve the page", "model")
    serve.add_argument("--host", default="127.0.0.1", help="any but loopback needs LAMOGEN_USERS")
    serve.add_argument("--port", type=int, default=7860)
    serve.add_argument("--no-browser", dest="browser", action="store_false", help="only print the address")

    generate = command("generate", "make one motion from text or from a plan", "model", "seed")
    generate.add_argument("text", nargs="?", metavar="TEXT")
    generate.add_argument("--plan", type=Path, help="a stored .json or typed .txt plan")
    generate.add_argument("--then", action="append", default=[], metavar="EDIT", help="a further message")
    _outputs(generate)

    batch = command("batch", "run a file of conversations", "model", "seed")
    batch.add_argument("requests", type=Path, metavar="REQUESTS.jsonl")
    batch.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    batch.add_argument("--fps", type=float, help="frames a second")
    batch.add_argument("--jobs", type=_whole, default=0, help="processes; by default one a core")

    for name, help in (
        ("notate", "write a motion as LabanLite"),
        ("convert", "put motions on the skeleton, in any format"),
    ):
        made = command(name, help)
        made.add_argument("motions", type=Path, nargs="+" if name == "convert" else 1, metavar="MOTION")
        _inputs(made)
        _outputs(made)
    made.add_argument("--all-clips", action="store_true", help="every animation of each file")

    moves = command("moves", "make the move set that a file lists", "model", "seed")
    moves.add_argument("source", type=Path, metavar="SET.toml")
    _outputs(moves, one=False)

    bones = command("bones", "show a file's animations, and which of its bones is taken for each joint")
    bones.add_argument("source", type=Path, metavar="FILE")
    bones.add_argument("--map", type=Path, metavar="MAP.json", help="corrections to apply")
    bones.add_argument("-o", "--output", type=Path, metavar="MAP.json", help="write the map, to correct it")

    blender = command("blender", "write the Blender add-on")
    blender.add_argument("-o", "--output", type=Path, default=Path("lamogen_blender.zip"), metavar="FILE.zip")

    lingo = command("lingo", "spell a motion in LingoMotion's letters, or read them back").add_subparsers(
        dest="way", required=True
    )
    encode, decode = lingo.add_parser("encode"), lingo.add_parser("decode")
    for made, source in ((encode, "MOTION"), (decode, "LETTERS.json")):
        made.add_argument("source", type=Path, metavar=source)
    encode.add_argument("-o", "--output", type=Path, required=True, metavar="LETTERS.json")
    _inputs(encode)
    _outputs(decode)

    teach = command("teach", "keep a motion or a plan as an action; with no arguments, list those taught")
    teach.add_argument("source", type=Path, nargs="?", metavar="MOTION|PLAN")
    teach.add_argument("--name", help="what to call it; by default the file's name")
    teach.add_argument("--caption", action="append", default=[], help="a description to find it by")
    _inputs(teach)
    teach.add_argument("--forget", metavar="NAME")

    train = command("train", "train the networks and LingoMotion, and cut the records, from a corpus", "seed")
    train.add_argument("corpus", type=Path, metavar="CORPUS")
    train.add_argument("-o", "--output", type=Path, metavar="DIR", help="run again with the same folder to resume")
    train.add_argument("--steps", type=int)
    train.add_argument("--only", choices=("networks", "accompanist", "records", "lingo"), action="append")
    train.add_argument("--install", action="store_true", help="replace the package's own files with the results")

    reader = command("train-reader", "train the built-in composer's reader on its labelled messages", "seed")
    reader.add_argument("more", type=Path, nargs="?", metavar="MESSAGES", help="a folder of further messages")
    reader.add_argument("-o", "--output", type=Path, metavar="DIR", help="run again with the same folder to resume")
    reader.add_argument("--epochs", type=int)
    reader.add_argument("--install", action="store_true", help="replace the package's own files with the results")

    evaluate = command("evaluate", "measure everything on a corpus's test split", "model")
    evaluate.add_argument("corpus", type=Path, metavar="CORPUS")
    evaluate.add_argument("-o", "--output", type=Path, metavar="FILE.json", help="by default the JSON is printed too")
    evaluate.add_argument("--measure", type=Path, metavar="FILE.py", help="its measure(joints) checks the detector")
    evaluate.add_argument("--split", default="test")
    evaluate.add_argument("--clips", type=int, help="use only this many clips of each split")

    bench = command("bench", "time every feature")
    bench.add_argument("-o", "--output", type=Path, metavar="FILE.json")
    bench.add_argument("--peers", type=Path, metavar="FILE.py", help="its peers_ms() times other models")
    bench.add_argument("--quick", action="store_true", help="leave out ten-minute motions, cold starts and the page")
    return top


def _check_paths(options: argparse.Namespace) -> None:
    """No command writes over a file that it was given."""
    from lamogen.generator.home import check_apart

    paths = {
        name: [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Path)]
        for name, value in vars(options).items()
    }
    body = [Path(model).expanduser()] if (model := os.environ.get("LAMOGEN_BODY")) else []
    check_apart(paths.pop("output", []), [*body, *(path for own in paths.values() for path in own)])


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    serving = not given or (given[0].startswith("-") and given[0] not in ("-h", "--help"))
    options = parser().parse_args(["serve"] * serving + given)
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    # A turn's arrays are small, and idle BLAS threads would spin against other turns.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing the stack makes a million lasting objects. Scanning them often, and again at exit, takes a second.
    gc.set_threshold(200_000, 20, 20)
    atexit.register(gc.freeze)
    try:
        from lamogen.ui import commands

        _check_paths(options)
        return getattr(commands, options.command.replace("-", "_"))(options) or 0
    except (UserError, OSError) as error:
        print(" ".join(str(error).splitlines()), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
