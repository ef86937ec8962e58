"""How much one turn may ask for. The length of a motion and its repeats are limited by the Plan."""

MAX_MESSAGE_CHARS = 4000
MAX_TITLE_CHARS = 80
MAX_CALLS = 200
"""Tool calls in one reply."""
MAX_REPLIES = 24
"""How often a model is asked in one turn. Some make one call a reply."""
MAX_SLIPS = 4
"""Replies with a call that fails."""
MAX_REPAIRS = 1
"""How often a take that fails its check is sent back."""
MAX_REPLY_PIECES = 30_000
MODEL_TIMEOUT_S = 120
MODEL_RETRIES = 2
