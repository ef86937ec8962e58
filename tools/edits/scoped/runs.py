"""Editing an action that is in pieces as the one action that it is to the user."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from lamogen.generator.labanlite.edit.counts import flush_with, in_stance_of, some_counts, stands_throughout
from lamogen.generator.labanlite.layout.music.accents import cycle_accents
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.model.phrases import INSTANT_S
from lamogen.generator.labanlite.model.plan import HANDS, Layer, Part, Span
from lamogen.tools.arguments import Change
from lamogen.tools.scopes.pieces import P, is_singled_out, origin, runs


def without(parts: Sequence[P], ids: Collection[str]) -> list[P]:
    """If the first or the last piece of an action goes, the next one like it takes over its entry or its exit."""
    kept = {part.id: part for part in parts if part.id not in ids}
    for run in runs(parts).values():
        if not (left := [piece.id for piece in run if piece.id in kept]) or len(left) == len(run):
            continue
        first, heir = run[0], kept[left[0]]
        if first.id in ids and (heir.name, heir.side, len(heir.action.cycle)) == (first.name, first.side, 1):
            opened = replace(heir.action, entry=first.action.entry, opening=first.action.opening)
            kept[heir.id] = replace(heir, action=opened, duration_s=_with(heir, "entry", first))
        if first.id in ids and isinstance(first, Layer):
            kept[heir.id] = replace(kept[heir.id], delay_s=first.delay_s)
        last, heir = run[-1], kept[left[-1]]
        if last.id in ids and (heir.name, heir.side, len(heir.action.cycle)) == (last.name, last.side, 1):
            closed = replace(heir.action, exit=last.action.exit, held=last.action.held, ends=last.action.ends)
            kept[heir.id] = replace(heir, action=closed, duration_s=_with(heir, "exit", last))
    return list(kept.values())


def _with(heir: Part, phrase: str, source: Part) -> float | None:
    """A piece's pinned length, once it has another's entry or exit in place of its own."""
    new_s, old_s = (found.duration_s if (found := getattr(each.action, phrase)) else 0 for each in (source, heir))
    return heir.duration_s and max(heir.duration_s + (new_s - old_s) / heir.speed, 0.1)


def as_a_piece(old: Part, new: P, parts: Sequence[Part]) -> P:
    """A piece that was given a fresh action, as by a change of manner, gains no entry or exit in mid-run."""
    run = [part.id for part in parts if origin(part.id) == origin(old.id)]
    if len(run) < 2 or steps_like_a_gait(new.action):
        return new
    opens = old.id == run[0] or bool(old.action.entry)
    action = some_counts(new.action, 0, opens, old.id == run[-1])
    if old.name == new.name and old.side != new.side and stands_throughout(action) and stands_throughout(old.action):
        strokes = cycle_accents(action)[0]
        if strokes and strokes[0].track in HANDS and strokes[0].time_s < action.cycle[0].duration_s - INSTANT_S:
            return replace(new, action=in_stance_of(action, old.action, strokes[0].time_s))
    resized = (old.name, old.side, old.direction, old.count) == (new.name, new.side, new.direction, 1)
    return replace(new, action=flush_with(action, old.action) if resized else action)


def _recounted(run: Sequence[Part], counts: dict[str, int], total: int) -> dict[str, int]:
    """The plain repeats give and take, from the last back, so that one that differs stays."""
    counts, plain = dict(counts), [piece for piece in run if not is_singled_out(piece)] or list(run)
    counts[plain[-1].id] += max(total - sum(counts.values()), 0)
    for piece in (*plain[::-1], *run[::-1]):
        counts[piece.id] -= min(sum(counts.values()) - total, counts[piece.id] - (piece is plain[0]))
    return counts


def shared_out(run: Sequence[Part], call: Change, spans: dict[str, Span]) -> dict[str, Change | None]:
    """What a call asks of each piece, so that together they do what it says. A piece with None is to go."""
    counts = {piece.id: spans[piece.id].count for piece in run}
    counts = _recounted(run, counts, call.count) if call.count else counts
    times_s = {id: count * (spans[id].end_s - spans[id].start_s) / spans[id].count for id, count in counts.items()}
    asked: dict[str, Change | None] = {}
    for piece in run:
        share, time_share = (each[piece.id] / sum(each.values()) for each in (counts, times_s))
        shares = {name: value * share for name in ("metres", "degrees", "beats") if (value := getattr(call, name))}
        how = replace(call, **shares, seconds=call.seconds and call.seconds * time_share)
        how = replace(how, count=counts[piece.id]) if call.count or call.metres else how
        if piece is not run[0]:
            how = replace(how, on_beat=None, delay=None, side=None if piece.action.gait else how.side)
        asked[piece.id] = how if counts[piece.id] else None
    return asked
