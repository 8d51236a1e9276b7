"""The Find and Read stages: a document's passages of Japanese, and their letters."""
