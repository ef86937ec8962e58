"""Finding the limbs in a tree of joints by its shape alone, for a rig whose names say nothing."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.retarget.capture import Rig
from lamogen.generator.rotations import length

# In upper bones: the usual way from the fork to a limb's top, the lower bone, and the most that may follow it.
_LEG, _ARM = (0.3, 1.0, 0.8), (1.0, 1.0, 1.0)
CLOSE_FIT, LOOSE_FIT = 1.2, 4.0
_TOE = 0.07
"""Of a leg's length, the least from its ankle to a toe."""


class _Limb(NamedTuple):
    before: list[int]
    """From the fork up to the top joint, without either."""
    joints: tuple[int, int, int]
    after: list[int]


class _Tree:
    def __init__(self, rig: Rig, places: np.ndarray, worst_fit: float) -> None:
        parents, self.places, self.worst_fit = rig.parents, places, worst_fit
        self.untipped = 0.08 if rig.modelled else 0.3
        """The cost of a limb that ends its chain. A BVH has a tip beyond each, and a skinned model need not."""
        kept = {joint for bone in rig.bones for joint in rig.ancestry(bone)} or {*range(len(parents))}
        kept |= {joint for joint, parent in enumerate(parents) if parent in rig.bones and not rig.children[joint]}
        spans = length(places - places[:, parents])
        self.bones = np.where(np.array(parents) < 0, 0, np.median(spans, 0))
        self.children: list[list[int]] = [[] for _ in parents]
        self.reach, self.sizes = self.bones.copy(), np.ones(len(parents))
        for joint in reversed(range(len(parents))):
            self.reach[joint] += max((self.reach[child] for child in self.children[joint]), default=0)
            if parents[joint] >= 0 and joint in kept:
                self.children[parents[joint]].append(joint)
                self.sizes[parents[joint]] += self.sizes[joint]

    def chain(self, joint: int) -> list[int]:
        """From a joint to its furthest tip."""
        found = [joint]
        while self.children[found[-1]]:
            found.append(max(self.children[found[-1]], key=self.reach.__getitem__))
        return found

    def limb(self, first: int, usual: tuple[float, float, float]) -> tuple[float, float, _Limb] | None:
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
            cost += (
                5 * ((along[k] - along[i]) / (upper + lower) - 1)
                + self.untipped * (k == len(chain) - 1)
                - 1e-4 * (i + j + k)
            )
            cost += 0.12 * (np.count_nonzero(self.bones[chain[i + 1 : k + 1]] > 0.02 * upper) - 2)
            if not best or cost < best[0]:
                best = cost, upper + lower, _Limb(chain[:i], (chain[i], chain[j], chain[k]), chain[k + 1 :])
        return best if best and best[0] < self.worst_fit else None

    def pairs(self, usual: tuple[float, float, float]) -> list[tuple[float, int, _Limb, _Limb]]:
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


def shaped_limbs(rig: Rig, places: np.ndarray, worst_fit: float) -> dict[str, int]:
    """By the skeleton's names, with either side called the left; or none. `places` is (T, J, 3), for a few frames."""
    tree = _Tree(rig, places, worst_fit)
    pairs, arm_pairs = tree.pairs(_LEG), tree.pairs(_ARM)
    long = [each for each in pairs if each[0] > 0.7 * pairs[0][0]]
    # Arms may be longer than legs, so the pair that forks nearest to the root is tried first.
    for leg_m, hips, *legs in sorted(pairs, key=lambda each: (len(rig.ancestry(each[1])), each not in long)):
        own = {joint for leg in legs for joint in (*leg.before, *leg.joints)}
        others = [each for each in arm_pairs if each[1] != hips and own.isdisjoint(rig.ancestry(each[2].joints[0]))]
        if others and 0.3 * leg_m < others[0][0] < 2.5 * leg_m:
            break
    else:
        return {}
    found, arms = dict[str, int](), others[0][2:]
    if (
        (places[:, arms[0].joints[0]] - places[:, arms[1].joints[0]])
        * (places[:, legs[0].joints[0]] - places[:, legs[1].joints[0]])
    ).sum() < 0:
        arms = arms[::-1]
    for side, leg, arm in zip(SIDES, legs, arms, strict=True):
        toes = [joint for joint in leg.after if length(places[0, joint] - places[0, leg.joints[2]]) > _TOE * leg_m]
        parts = dict(
            zip(("hip", "knee", "ankle", "shoulder", "elbow", "wrist"), (*leg.joints, *arm.joints), strict=True)
        )
        parts |= dict(zip(("foot",), toes, strict=False)) | dict(zip(("collar",), arm.before[::-1], strict=False))
        found |= {f"{side}_{part}": joint for part, joint in parts.items()}
    return found
