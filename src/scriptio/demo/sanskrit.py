"""The Sanskrit tab's side of the server."""

from functools import partial
from statistics import fmean

from ..errors import SchemeNeeded
from ..files.corrections import Interpreter
from ..files.job import IN_PLACE
from ..files.sanskrit import SplitJob, usual_top_k
from ..loading import Reviewer, load_splitter
from ..sanskrit.corrections import decisions_of
from ..sanskrit.notation.schemes import INDIAN_SCRIPTS
from ..sanskrit.options import SplitOptions
from ..sanskrit.text.opening import read_opening
from ..tasks import SANDHI
from .desk import READING, SCREEN_FORMAT, Desk, Setting
from .examples import SANSKRIT
from .requests import Settings
from .sanskrit_line import SanskritLine
from .sheet import Sheet

_ASCII_SCHEMES = [("Harvard-Kyoto", "hk"), ("SLP1", "slp1"), ("ITRANS", "itrans"), ("Velthuis", "velthuis")]
_OUTPUTS = [("IAST", "iast"), ("ISO 15919", "iso"), *((script.title(), script) for script in INDIAN_SCRIPTS)]
_TRIED_CHARACTERS = 600


class _ReviewOptions(SplitOptions):
    cuts_by_table = False


def _options(settings: Settings, output_format: str = IN_PLACE, analyze: bool | None = False) -> SplitOptions:
    scheme, to = str(settings["scheme"]) or None, str(settings["to"]) or None
    return _ReviewOptions(scheme, to, usual_top_k(output_format), compounds="hyphen", analyze=analyze)


class SanskritDesk(Desk):
    title, action, examples, separator = "Sanskrit text", "Split", SANSKRIT, "\n"
    part_type = SanskritLine

    def __init__(self, own_model: str | None = None) -> None:
        super().__init__()
        models = [("By the accents", "auto"), *((name, name) for name in SANDHI.shipped_models)]
        models = [(own_model, own_model), *models] if own_model else models
        self.settings = [
            Setting("model", "Model", models[0][1], models),
            Setting("scheme", "Input", "", [("IAST, ISO 15919 or an Indian script", ""), *_ASCII_SCHEMES]),
            Setting("to", "Output", "", [("As the input", ""), *_OUTPUTS]),
        ]

    def job(self, settings: Settings, output_format: str, reviewer: Reviewer, markup: bool = False) -> SplitJob:
        options = _options(settings, output_format, None if markup or output_format == SCREEN_FORMAT else False)
        return SplitJob(str(settings["model"]), options, READING, output_format, markup, reviewer=reviewer)

    def interpreter(self, settings: Settings) -> Interpreter:
        return partial(decisions_of, _options(settings))

    def in_use(self, settings: Settings, sheet: Sheet) -> Settings:
        if settings["model"] != "auto":
            return settings
        scheme = str(settings["scheme"]) or ("itrans" if sheet.file_format == "itx" else None)
        return settings | {"model": read_opening((part.source for part in sheet.parts), scheme)[0].model_name}

    def settings_for(self, text: str, settings: Settings) -> Settings:
        """Rows don't name their scheme, so it is the one in which the model is surest of most of their letters."""

        def fit(scheme: str) -> float:
            splitter = load_splitter(str(settings["model"]), _options(settings | {"scheme": scheme}))
            try:
                docs = list(splitter.stream(text[:_TRIED_CHARACTERS].splitlines()).lines)
            except SchemeNeeded:
                return -1.0
            words = [word for doc in docs for word in doc.words]
            left = sum(end - start for doc in docs for start, end, _ in doc.left)
            return fmean([word.confidence for word in words] or [0]) - left / min(len(text), _TRIED_CHARACTERS)

        schemes = [str(settings["scheme"]), "", *(scheme for _, scheme in _ASCII_SCHEMES)]
        return settings | {"scheme": max(dict.fromkeys(schemes), key=fit)}
