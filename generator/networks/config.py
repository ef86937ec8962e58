"""The sizes of the networks and the recipe that trains them. It is saved with the weights."""

from msgspec import Struct


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    decoder_width: int = 192
    decoder_dilations: tuple[int, ...] = (1, 2, 4, 8, 1, 2, 4, 1)
    augmentor_width: int = 96
    augmentor_dilations: tuple[int, ...] = (1, 3, 9, 2)
    accompanist_width: int = 128
    accompanist_dilations: tuple[int, ...] = (1, 2, 4, 8)
    sampler_dilations: tuple[int, ...] = (1, 3, 1)
    word_buckets: int = 2048
    steps: int = 14_000
    batch: int = 48
    window: int = 48
    learning_rate: float = 2.5e-3
    mask_ratio: float = 0.3
    seed: int = 0


ACCOMPANIST = Config(steps=9000, window=80)
