"""The index of lemmas, and the concordance of one. Each takes documents as a writer does, and is written last."""

INDEX_FORMATS = ("text", "tsv", "html")
