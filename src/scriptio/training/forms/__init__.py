"""Generates Sanskrit's forms, as the tables that sanskrit/grammar/paradigms.py reads."""
