"""What was asked for and not done. An entry of `Draft.omitted` is the thing, and then why after ": " or ", as "."""

import re

from lamogen.tools.wording.grammar import sentence

_REASONED = re.compile(r'(".*?"): (.+)', re.DOTALL)


def _clause(omitted: str) -> str:
    if not (found := _REASONED.fullmatch(omitted)):
        return omitted
    what, why = found.groups()
    return f"{what}, as {re.sub(r'^[A-Z](?=[a-z]+ |(?<=A) )', lambda first: first[0].lower(), why)}"


def left_out(omitted: str) -> str:
    return sentence(f"I left out {_clause(omitted)}")


def refused(omitted: str) -> str:
    return sentence(f"I cannot do {_clause(omitted)}")
