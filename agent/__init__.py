"""The conversation: its graph, composers and store, behind one API."""
