"""Edits that reach less or more than one part: a repeat, a limb, a side, a round."""
