"""The Japanese corpora."""
