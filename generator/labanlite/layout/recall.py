"""A part that was laid out lately in the same setting is not laid out again. An edit leaves most parts so."""

from dataclasses import dataclass, field
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from lamogen.generator.errors import about
from lamogen.generator.labanlite.layout.parts import laid_afresh
from lamogen.generator.labanlite.layout.setting import Laid, Setting
from lamogen.generator.labanlite.model.plan import Section

_MOST_PARTS, _LARGEST_BYTES, _LONGEST = 512, 100_000, 24
"""A part of more counts, seconds or metres than the last is not kept, which bounds the memory."""


@dataclass(frozen=True)
class _Asked:
    encoded: bytes
    arguments: tuple[Section, Setting, bool] = field(compare=False)


@lru_cache(maxsize=_MOST_PARTS)
def _recalled(asked: _Asked) -> Laid:
    return laid_afresh(*asked.arguments)


forget_parts = _recalled.cache_clear


def lay_out(section: Section, setting: Setting, even: bool = False) -> Laid:
    """`even` rounds a count that nobody pinned to whole cycles."""
    arguments = replace(section, fit=None, aim=None, pin=None), setting, even
    encoded = msgspec.msgpack.encode(arguments, enc_hook=lambda value: value.tolist())
    small = max(section.count or 0, section.duration_s or 0, section.distance_m or 0) <= _LONGEST
    with about(section.id):
        if small and len(encoded) < _LARGEST_BYTES:
            return _recalled(_Asked(encoded, arguments))
        return laid_afresh(*arguments)
