"""Tells the rows of a built corpus whose grammar comes from the Vedic treebank, which names some tenses differently."""

from collections.abc import Mapping


def is_treebank(row: Mapping[str, object]) -> bool:
    return bool(row.get("treebank", not row.get("sandhied", True)))
