"""Plans as versioned JSON, and plan files."""

from pathlib import Path

import msgspec

from lamogen.generator.errors import UserError
from lamogen.generator.home import read_text, writing
from lamogen.generator.labanlite.model.plan import TRACKS, Plan
from lamogen.generator.labanlite.model.validation import plain, validate
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.generator.labanlite.text.versions import READABLE, VERSIONS, version_of

PLAN_SUFFIXES = (".json", ".txt")
MAX_FILE_BYTES = 64 * 2**20
_FORMAT = "lamogen-plan"


class _File(msgspec.Struct):
    format: str = ""
    version: int = 0
    plan: msgspec.Raw = msgspec.Raw(b"null")


def to_json(plan: Plan) -> str:
    return msgspec.json.encode({"format": _FORMAT, "version": version_of(plan), "plan": plan}, enc_hook=plain).decode()


def from_json(text: str | bytes) -> Plan:
    try:
        file = msgspec.json.decode(text, type=_File)
        if file.format != _FORMAT:
            raise UserError(f'This JSON is not a plan: its "format" is {file.format[:40]!r}, not {_FORMAT!r}.')
        if file.version not in VERSIONS:
            raise UserError(f"The plan's version is {file.version}, and {READABLE}.")
        return validate(msgspec.json.decode(file.plan, type=Plan), whole=True)
    except msgspec.ValidationError as error:
        hint = f" The tracks are {', '.join(TRACKS)}." if "track" in str(error) or "opening" in str(error) else ""
        raise UserError(f"The plan is malformed: {' '.join(str(error).split())[:300]}.{hint}") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UserError(f"The plan is not valid JSON (NaN and Infinity are not allowed): {error}.") from None


def _is_json(path: Path) -> bool:
    if path.suffix.lower() not in PLAN_SUFFIXES:
        raise UserError(f"{path.name} is not a plan file: its name must end in {' or '.join(PLAN_SUFFIXES)}.")
    return path.suffix.lower() == ".json"


def read_plan(path: Path | str) -> Plan:
    path = Path(path)
    parse = from_json if _is_json(path) else from_text
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"It is over the limit of {MAX_FILE_BYTES // 2**20} MB.")
        return parse(read_text(path))
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except UserError as error:
        raise UserError(f"Cannot read {path.name}. {error}") from None


def write_plan(plan: Plan, path: Path | str) -> None:
    path = Path(path)
    text = to_json(plan) + "\n" if _is_json(path) else to_text(plan)
    with writing(path) as scratch:
        scratch.write_text(text, encoding="utf-8")
