"""Plans, and the changes to them, in plain sentences for the user."""
