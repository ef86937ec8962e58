"""The tools that change a plan, and what they share."""
