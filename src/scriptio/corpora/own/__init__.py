"""A user's own gold and training files."""
