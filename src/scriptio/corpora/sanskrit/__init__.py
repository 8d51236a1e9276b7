"""The Sanskrit corpora."""
