"""What the agent can do to a plan."""
