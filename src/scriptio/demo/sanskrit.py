"""The Sanskrit tab's side of the server."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any

from ..core.tokens import Grammar
from ..files.sanskrit import SplitJob
from ..loading import load_search_model, load_splitter
from ..sanskrit.notation.orthography import to_iast
from ..sanskrit.notation.schemes import INDIAN_SCRIPTS
from ..sanskrit.options import SplitOptions
from ..sanskrit.render.split import Split
from ..tasks import SANDHI
from .desk import READING, Desk, Setting
from .examples import SANSKRIT
from .limits import check_length
from .requests import Analyse, Settings
from .sanskrit_line import SanskritLine, Spelling
from .sanskrit_words import sounds_of

_ASCII_SCHEMES = [("Harvard-Kyoto", "hk"), ("SLP1", "slp1"), ("ITRANS", "itrans"), ("Velthuis", "velthuis")]
_OUTPUTS = [("IAST", "iast"), ("ISO 15919", "iso"), *((script.title(), script) for script in INDIAN_SCRIPTS)]


class SanskritDesk(Desk[Split]):
    title, action, examples, separator = "Sanskrit text", "Split", SANSKRIT, "\n"

    def __init__(self, own_model: str | None = None) -> None:
        models = [("By the accents", "auto"), *((name, name) for name in SANDHI.shipped_models)]
        models = [(own_model, own_model), *models] if own_model else models
        self.settings = [
            Setting("model", "Model", models[0][1], models),
            Setting("scheme", "Input", "", [("IAST, ISO 15919 or an Indian script", ""), *_ASCII_SCHEMES]),
            Setting("to", "Output", "", [("As the input", ""), *_OUTPUTS]),
        ]

    def analyses(self, settings: Settings) -> bool:
        names = SANDHI.shipped_models if settings["model"] == "auto" else [str(settings["model"])]
        return all(load_search_model(name).has_tagger for name in names)

    def job(self, settings: Settings) -> SplitJob:
        options = replace(_options(settings), analyze=self.analyses(settings))
        return SplitJob(str(settings["model"]), options, READING, "jsonl")

    def writer(self, settings: Settings, output_format: str) -> SplitJob:
        return SplitJob(str(settings["model"]), _options(settings), READING, output_format)

    def part(self, result: Split, settings: Settings) -> SanskritLine:
        return SanskritLine(result, settings, partial(_analyses_of, settings) if self.analyses(settings) else None)

    def analyse(self, request: Analyse) -> dict[str, Any]:
        """A line's words as the reviewer has them."""
        check_length(len(request.source) + sum(map(len, request.words)) // 2)
        settings = self.checked(request.settings)
        spelling, found = Spelling(request.source, settings), _analyses_of(settings, request.words)
        return {"analyses": [spelling.analysis_views(list(map(spelling.written, own))) for own in found]}


def _options(settings: Settings) -> SplitOptions:
    return SplitOptions(str(settings["scheme"]) or None, str(settings["to"]) or None, compounds="hyphen")


def _analyses_of(settings: Settings, words: Sequence[str]) -> list[list[Grammar]]:
    splitter, forms = load_splitter(str(settings["model"]), SplitOptions(analyze=True)), list(map(to_iast, words))
    (line,) = splitter.analyse_words([forms]).lines
    by_start = {word.start: word.analyses for word in line.words}
    starts = accumulate((len(form) + 1 for form in forms[:-1]), initial=0)
    return [[one._replace(lemma=sounds_of(one.lemma, None)) for one in by_start.get(start, ())] for start in starts]
