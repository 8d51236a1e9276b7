"""Lemmas and grammar: the annotator that follows the search."""
