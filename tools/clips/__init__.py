"""The `clip` tool: trimming, splitting, freezing and retiming; how a motion starts and ends; true cycles."""
