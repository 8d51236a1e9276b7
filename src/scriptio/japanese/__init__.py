"""Punctuation of classical Japanese: reading the text, the tagger, and laying marks on the text."""
