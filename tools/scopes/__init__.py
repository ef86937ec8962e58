"""How a plan's flat sequence holds rounds, and actions that were cut up so that one repeat could differ."""
