"""The Decide stage: sounds to tokens."""
