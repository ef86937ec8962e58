"""From what each figure is aimed at to the walks, turns, reaches and waits that get it there in time."""
