"""What frames say of body parts, in the words of a move (docs/moves.md)."""
