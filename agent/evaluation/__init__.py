"""The benchmark behind `lamogen evaluate`."""
