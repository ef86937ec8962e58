"""The calls and the change in the plan, held against the frames. It shares no logic with what made the calls."""
