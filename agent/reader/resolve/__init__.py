"""Frames and the plan to tool calls. It never reads a word: all wording is the parser's."""
