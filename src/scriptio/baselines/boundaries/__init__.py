"""Sentence boundaries from morphemes, after Suzuki and others."""
