"""Rebuilding the captured records from a corpus."""

import logging
from functools import cache
from pathlib import Path

from tqdm import tqdm

from lamogen.generator.body.motion import Motion
from lamogen.generator.corpus import clip_ids, read_clip
from lamogen.generator.errors import UserError
from lamogen.generator.home import replacing
from lamogen.knowledge_base.captured.recipes import MANIFEST, make_record, read_manifest
from lamogen.knowledge_base.storage import CAPTURED, from_json, to_json

logger = logging.getLogger(__name__)


def build_records(corpus: Path, out: Path | None = None, manifest: Path = MANIFEST) -> int:
    """Make the manifest's records from the train split, and return how many were made.

    One that cannot be made is named in a warning, and stays as it is in the shipped records.
    """
    train, recipes = set(clip_ids(corpus, "train")), read_manifest(manifest)

    @cache
    def read(clip: str) -> Motion:
        if clip not in train:
            raise UserError(f"The train split has no clip {clip}.")
        return read_clip(corpus, clip).motion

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
