"""The words that a model knows: how they are stored, found in a text, conjugated and pronounced."""
