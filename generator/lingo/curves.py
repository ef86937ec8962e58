"""Angle curves with their letters, for drawing."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lamogen.generator.body.angles import CHANNEL, CHANNELS, MAIN, MEANINGS, angles_of, label
from lamogen.generator.body.motion import Motion
from lamogen.generator.errors import UserError
from lamogen.generator.lingo.alphabet import current_alphabet, symbol
from lamogen.generator.lingo.letters import spell


def curves(motion: Motion, channels: Sequence[str] | None = None) -> dict[str, Any]:
    """Ready for JSON; starts and lengths are in frames. By default the main channels, the liveliest first."""
    if unknown := [name for name in channels or () if name not in CHANNEL]:
        raise UserError(f"{unknown[0]!r} is no angle channel. Use {', '.join(CHANNELS)}.")
    angles = angles_of(motion)
    letters = spell(angles, current_alphabet())
    if channels is None:
        channels = sorted(MAIN, key=lambda name: -angles[:, CHANNEL[name]].std())
    return {
        "fps": motion.fps,
        "frames": len(motion),
        "channels": [
            {
                "name": name,
                "label": label(name),
                "positive": MEANINGS[name],
                "degrees": angles[:, CHANNEL[name]].round(1).tolist(),
                "letters": [
                    {
                        "letter": symbol(letters.letter[index]),
                        "start": int(letters.start[index]),
                        "length": int(letters.length[index]),
                        "scale": float(letters.scale[index]),
                        "bias": float(letters.bias[index]),
                    }
                    for index in np.flatnonzero(letters.channel == CHANNEL[name])
                ],
            }
            for name in channels
        ],
    }
