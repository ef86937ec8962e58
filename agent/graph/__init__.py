"""The LangGraph graph of a turn. Its nodes return updates, and store nothing."""
