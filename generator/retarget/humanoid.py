"""Finding the human in a tree of joints, by its shape alone. Names are never read, so any will do."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.rotations import length, unit

_NOT_HUMANOID = "its skeleton is not a humanoid's: it needs two legs and two arms, each of two long bones, on one spine"
# In upper bones: the usual way from the fork to a limb's top, the lower bone, and the most that may follow it.
_LEG, _ARM = (0.3, 1.0, 0.8), (1.0, 1.0, 1.0)
_WORST_FIT = 1.2


class Limb(NamedTuple):
    before: list[int]
    """From the fork up to the top joint, without either."""
    joints: tuple[int, int, int]
    after: list[int]


class Humanoid(NamedTuple):
    spine: list[int]
    """From the joint that carries the legs to the one that carries the arms."""
    neck: list[int]
    """On from there to the top of the head; it may be empty."""
    legs: tuple[Limb, Limb]
    arms: tuple[Limb, Limb]
    """The left, then the right."""


class _Tree:
    def __init__(self, parents: list[int], places: np.ndarray) -> None:
        self.parents, self.places = parents, places
        spans = length(places - places[:, parents])
        self.bones = np.where(np.array(parents) < 0, 0, np.median(spans, 0))
        self.children: list[list[int]] = [[] for _ in parents]
        self.reach, self.sizes = self.bones.copy(), np.ones(len(parents))
        for joint in reversed(range(len(parents))):
            self.reach[joint] += max((self.reach[child] for child in self.children[joint]), default=0)
            if parents[joint] >= 0:
                self.children[parents[joint]].append(joint)
                self.sizes[parents[joint]] += self.sizes[joint]

    def chain(self, joint: int) -> list[int]:
        """From a joint to its furthest tip."""
        found = [joint]
        while self.children[found[-1]]:
            found.append(max(self.children[found[-1]], key=self.reach.__getitem__))
        return found

    def ancestry(self, joint: int) -> list[int]:
        return [*self.ancestry(self.parents[joint]), joint] if joint >= 0 else []

    def limb(self, first: int, usual: tuple[float, float, float]) -> tuple[float, float, Limb] | None:
        """How badly the chain fits a limb, that limb's length, and the limb. Twist bones in line are stepped over."""
        chain, best = self.chain(first)[:14], None
        along = np.cumsum(self.bones[chain])
        for i, j, k in combinations(range(len(chain)), 3):
            spans = length(self.places[:, [chain[j], chain[k]]] - self.places[:, [chain[i], chain[j]]])
            upper, lower = np.median(spans, 0)
            if min(upper, lower) < 0.15 * along[-1] or not along[-1]:
                continue
            cost = 3 * np.log(lower / upper / usual[1]) ** 2 + 0.25 * (along[i] / upper - usual[0]) ** 2
            cost += (
                max((along[-1] - along[k]) / upper - usual[2], 0) ** 2 + 20 * (spans.std(0) / (upper, lower)).sum() ** 2
            )
            cost += 5 * ((along[k] - along[i]) / (upper + lower) - 1) + 0.3 * (k == len(chain) - 1) - 1e-4 * (i + j + k)
            cost += 0.12 * (np.count_nonzero(self.bones[chain[i + 1 : k + 1]] > 0.02 * upper) - 2)
            if not best or cost < best[0]:
                best = cost, upper + lower, Limb(chain[:i], (chain[i], chain[j], chain[k]), chain[k + 1 :])
        return best if best and best[0] < _WORST_FIT else None

    def pairs(self, usual: tuple[float, float, float]) -> list[tuple[float, int, Limb, Limb]]:
        """Each fork with two like limbs, the longest first."""
        found = []
        for fork, children in enumerate(self.children):
            long = sorted(children, key=lambda child: -self.reach[child])[:6]
            limbs = [
                self.limb(child, usual)
                for child in long
                if len(long) > 1 and self.reach[child] > 0.1 * self.reach.max()
            ]
            for a, b in combinations(filter(None, limbs), 2):
                sizes = self.sizes[[(*each[2].before, each[2].joints[0])[0] for each in (a, b)]]
                if (
                    abs(np.log(a[1] / b[1])) < 0.15
                    and len(a[2].before) == len(b[2].before)
                    and sizes.min() > 0.6 * sizes.max()
                ):
                    found.append((a[1] - abs(a[1] - b[1]), fork, a[2], b[2]))
        return sorted(found, key=lambda each: -each[0])


def humanoid_of(parents: list[int], places: np.ndarray) -> Humanoid:
    """`places` is (T, J, 3), for a few frames. Parents come before their children."""
    tree = _Tree(parents, places)
    if not (found := tree.pairs(_LEG)):
        raise UserError(_NOT_HUMANOID)
    long = (each for each in found if each[0] > 0.7 * found[0][0])
    leg_m, hips, *legs = min(long, key=lambda each: len(tree.ancestry(each[1])))
    own = {joint for leg in legs for joint in (*leg.before, *leg.joints)}
    others = [each for each in tree.pairs(_ARM) if each[1] != hips and own.isdisjoint(tree.ancestry(each[2].joints[0]))]
    if not others or others[0][0] < 0.3 * leg_m:
        raise UserError(_NOT_HUMANOID)
    _, chest, *arms = others[0]
    shared = len({*tree.ancestry(hips)} & {*tree.ancestry(chest)})
    starts = {(*arm.before, arm.joints[0])[0] for arm in arms}
    heads = [child for child in tree.children[chest] if child not in starts]
    up = places[:, [arm.joints[0] for arm in arms]].mean(1) - places[:, [leg.joints[0] for leg in legs]].mean(1)

    def rise(child: int) -> float:
        return float(((places[:, tree.chain(child)[-1]] - places[:, chest]) * up).sum())

    # Toes point forward, and so do bent knees. That tells left from right.
    across = places[:, legs[0].joints[0]] - places[:, legs[1].joints[0]]
    ahead = np.zeros_like(across)
    for leg in legs:
        hip, knee, ankle = (places[:, joint] for joint in leg.joints)
        shin, thigh = unit(ankle - knee), unit(knee - hip)
        ahead += np.cross(thigh, shin) + (np.cross(unit(places[:, leg.after[-1]] - ankle), shin) if leg.after else 0)
    legs = legs if (ahead * across).sum() >= 0 else legs[::-1]
    across = places[:, legs[0].joints[0]] - places[:, legs[1].joints[0]]
    arms = arms if ((places[:, arms[0].joints[0]] - places[:, arms[1].joints[0]]) * across).sum() >= 0 else arms[::-1]
    neck = tree.chain(max(heads, key=rise)) if heads else []
    return Humanoid([hips, *tree.ancestry(chest)[shared:]], neck, (legs[0], legs[1]), (arms[0], arms[1]))
