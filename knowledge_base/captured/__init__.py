"""How records are made from captures."""
