"""Undoing sandhi. `splitter` leads a document through `text`, `search` and `render`."""
