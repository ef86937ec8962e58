"""From a score and its constraints to the solver's goals."""
