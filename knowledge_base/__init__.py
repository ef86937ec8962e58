"""The known actions, and how they are made and found."""
