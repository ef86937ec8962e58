"""The timings behind `lamogen bench`."""
