"""Scores a model against gold text, and reports on its errors."""
