"""The annotators of Sanskrit. Each is named in `ANNOTATORS` in splitter.py."""
