"""Changing an action's shape, size and fit."""
