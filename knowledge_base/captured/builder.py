"""Rebuilding the captured records from a corpus."""

import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tqdm import tqdm

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.corpus import clip_ids, read_clip
from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.generator.home import replacing
from lamogen.generator.limits import reading
from lamogen.generator.retarget.floor import on_floor
from lamogen.generator.retarget.transfer import onto_skeleton
from lamogen.knowledge_base.captured.recipes import KEYFRAMED, MANIFEST, make_record, read_manifest
from lamogen.knowledge_base.storage import CAPTURED, from_json, to_json

logger = logging.getLogger(__name__)


def clip_reader(corpus: Path) -> Callable[[str], Motion]:
    """It reads the train split and the keyframed animations, and nothing else."""
    train, scene = set(clip_ids(corpus, "train")), cache(lambda path: Nodes(read_gltf(path, meshes=False)))

    @cache
    def read(clip: str) -> Motion:
        file, _, animation = clip.partition(KEYFRAMED)
        if animation:
            with reading(path := corpus / "keyframed" / f"{file}.glb"):
                return on_floor(onto_skeleton(scene(path).capture(animation))[0]).resampled(CORPUS_FPS)
        if clip not in train:
            raise UserError(f"The train split has no clip {clip}.")
        return read_clip(corpus, clip).motion

    return read


def build_records(corpus: Path, out: Path | None = None, manifest: Path = MANIFEST) -> int:
    """Make the manifest's records, and return how many were made.

    One that cannot be made is named in a warning, and stays as it is in the shipped records.
    """
    train, recipes, read = set(clip_ids(corpus, "train")), read_manifest(manifest), clip_reader(corpus)
    if train.isdisjoint(recipe.clip for recipe in recipes.values()):
        raise UserError(f"{corpus} has none of the clips that the records are cut from. For your own, use `teach`.")
    made = {}
    for name, recipe in tqdm(recipes.items(), "Records", disable=None):
        try:
            made[name] = make_record(name, recipe, read)
        except UserError as error:
            logger.warning("Could not remake %r. %s", name, error)
    records = {record.name: record for record in from_json(CAPTURED.read_bytes())} | made
    try:
        with replacing(out or CAPTURED) as scratch:
            scratch.write_bytes(to_json(records[name] for name in recipes if name in records))
    except OSError as error:
        raise UserError(f"Could not write {out or CAPTURED}: {error.strerror}.") from error
    return len(made)
