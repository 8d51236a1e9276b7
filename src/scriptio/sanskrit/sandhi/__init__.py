"""The rules of sandhi, on canonical sounds."""
