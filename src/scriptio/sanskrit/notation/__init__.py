"""Canonical sounds, and how each script and scheme spells them."""
