"""Sandhi splitting as translation between character n-grams, after Tsukagoshi."""
