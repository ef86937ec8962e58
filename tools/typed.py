"""Tool calls as a user types them: `move("left hand on hip", count=2); tempo(120)`."""

import ast
import re
from typing import Any

from lamogen.generator.errors import UserError
from lamogen.tools.toolbox import TOOLS, schemas

_BEGINS = re.compile(rf"\s*(?:{'|'.join(TOOLS)})\(")
_PLAIN_QUOTES = str.maketrans("“”‘’", "\"\"''")


def _call(statement: ast.stmt) -> tuple[str, dict[str, Any]]:
    """A value with no name is the tool's first required argument, and then its second."""
    call = getattr(statement, "value", None)
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in TOOLS):
        raise ValueError(f"the tools are {', '.join(TOOLS)}")
    parameters = schemas()[list(TOOLS).index(call.func.id)]["function"]["parameters"]
    names = parameters.get("required") or list(parameters["properties"])[:1]
    if len(call.args) > len(names):
        raise ValueError(f"name each value of {call.func.id} after its {' and '.join(names)}")
    given = [*zip(names, call.args, strict=False), *((str(each.arg), each.value) for each in call.keywords)]
    return call.func.id, {name: _value(value) for name, value in given}


def _value(node: ast.expr) -> Any:
    """A single word needs no quotation marks."""
    value = node.id if isinstance(node, ast.Name) else ast.literal_eval(node)
    if not isinstance(value, str | int | float):
        raise ValueError("a value is a number or some words")
    return value


def typed_calls(message: str) -> list[tuple[str, dict[str, Any]]] | None:
    """None if the message does not begin with a call."""
    if not _BEGINS.match(message):
        return None
    try:
        lines = map(str.strip, message.translate(_PLAIN_QUOTES).splitlines())
        return list(map(_call, ast.parse("\n".join(lines)).body))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError) as error:
        if not re.search("""["'=]""", message):
            return None  # "move(slowly) forward" is a request.
        why = (
            "check its brackets and commas, and quote every value of two words"
            if isinstance(error, SyntaxError)
            else str(error)[:120]
        )
        raise UserError(f'That call cannot be read: {why}. Write it as move("left arm up", count=2).') from None
