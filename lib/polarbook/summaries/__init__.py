"""What a command and its chapter both say about a user's data."""
