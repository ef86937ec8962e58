"""Plans as text and as files."""
