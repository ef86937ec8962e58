"""A language model as the composer: its client, its prompt, and how far it is trusted."""
