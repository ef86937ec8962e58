"""Who has which thing in hand, and from when to when."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lamogen.generator.labanlite.model.plan import HANDS, Scene, Track
from lamogen.generator.performing.scene.contacts import Contact
from lamogen.generator.scene.things import Thing

_ONE_HAND_M = 0.2


class Hold(NamedTuple):
    thing: Thing
    hands: tuple[Track, ...]
    taken: Contact | None
    """None if it is held from the start."""
    left: Contact | None
    """None if it is held to the end."""

    def frames(self, total: int) -> slice:
        return slice(self.taken.first if self.taken else 0, self.left.last + 1 if self.left else total)


def needs_both_hands(thing: Thing) -> bool:
    return thing.size[0] > _ONE_HAND_M


def holds_of(scene: Scene, figure: str, contacts: Sequence[Contact]) -> Iterator[Hold]:
    opening = (thing for thing in scene.things if thing.on == figure)
    greets = any(each.use == "meet" and each.limbs == HANDS[1:] for each in contacts)
    free = iter(HANDS[:: 1 if greets else -1] * len(scene.things))
    held = {t.name: Hold(t, HANDS if needs_both_hands(t) else (next(free),), None, None) for t in opening}
    for contact in contacts:
        aim = contact.section.aim
        assert aim
        if aim.use in ("take", "receive") and (thing := scene.thing(aim.held or aim.target)):
            held[thing.name] = Hold(thing, contact.limbs, contact, None)
        elif aim.use in ("put", "give", "throw") and aim.held in held:
            hold = held.pop(aim.held)
            yield hold._replace(hands=contact.limbs if aim.use == "give" else hold.hands, left=contact)
    yield from held.values()
