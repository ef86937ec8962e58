"""The built-in composer's reader: `parse` turns words into frames, and `resolve` turns frames into tool calls."""
