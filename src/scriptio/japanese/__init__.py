"""Punctuating classical Japanese. `punctuator` leads a document through `text`, `decode` and `render`."""
