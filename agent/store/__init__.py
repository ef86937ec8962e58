"""Stored conversations, in SQLite or PostgreSQL."""
