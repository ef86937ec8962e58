"""Which actions may go by another's name: a jab is a punch, and a jog is a run."""

from lamogen.knowledge_base.library import Library

GENERAL = ("punch", "kick", "jump")
"""In the plural, these mean every action of their kind."""
_RUNS = ("jog", "run", "sprint")
_KINDS: dict[str, tuple[str, ...]] = dict.fromkeys(_RUNS, _RUNS)
_KINDS |= {"punch": ("jab", "hook", "uppercut"), "pick up": ("lift box",), "lift box": ("pick up",)}


def is_a(name: str, action: str, library: Library) -> bool:
    """Whether a part or a record of this name is what `action` may mean."""
    own, meant = library.find(name), library.find(action)
    if not (own and meant):
        return name == action
    plain = meant.family or meant.name
    named = any({*each.split()} <= {*own.name.split()} for each in (plain, *_KINDS.get(plain, ())))
    return named or plain == own.family


def is_a_run(name: str, library: Library) -> bool:
    return is_a(name, "run", library)
