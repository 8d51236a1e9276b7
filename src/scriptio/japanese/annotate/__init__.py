"""The annotators of Japanese. Each is named in `ANNOTATORS` in punctuator.py."""
