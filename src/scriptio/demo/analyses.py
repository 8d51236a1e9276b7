"""A word's analyses, as the page shows them and as a decision names them."""

import json
from collections.abc import Sequence
from typing import Any

from ..core.tokens import Grammar
from .requests import PickedAnalysis


def key_of(analysis: Grammar | PickedAnalysis, lemma: str) -> str:
    """`lemma` is the analysis's own in canonical form, so that the key is the same in every script."""
    return json.dumps([lemma, analysis.upos, analysis.xpos, sorted(analysis.features.items())], ensure_ascii=False)


def from_key(key: str) -> Grammar:
    lemma, upos, xpos, features = json.loads(key)
    return Grammar(lemma, upos, dict(features), 1.0, xpos)


def with_picked_first(picked: Grammar, analyses: Sequence[Grammar]) -> list[Grammar]:
    return [picked, *(other for other in analyses if other._replace(confidence=picked.confidence) != picked)]


def analysis_view(analysis: Grammar, key: str, grammar: str, link: str) -> dict[str, Any]:
    return {"key": key, "lemma": analysis.lemma, "grammar": grammar, "probability": analysis.confidence, "link": link}


def picked_analysis(text: str, start: int, end: int, analysis: Grammar) -> PickedAnalysis:
    lemma, upos, features, _, xpos = analysis
    return PickedAnalysis(text=text, start=start, end=end, lemma=lemma, upos=upos, xpos=xpos, features=dict(features))
