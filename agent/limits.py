"""How much one turn may ask for. The length of a motion and its repeats are limited by the Plan."""

MAX_MESSAGE_CHARS = 4000
MAX_TITLE_CHARS = 80
MAX_ROUNDS = 4
"""How often a composer is asked in one turn: once, and again after a search or an invalid call."""
MAX_CALLS = 200
"""Tool calls in one round."""
MODEL_TIMEOUT_S = 120
MODEL_RETRIES = 2
