"""The Find and Read stages: which spans of a line are Sanskrit, and their sounds."""
