"""The Japanese tab's side of the server."""

from ..core.options import TERMS
from ..files.corrections import Interpreter
from ..files.japanese import PunctuateJob
from ..japanese.corrections import decisions_of
from ..japanese.options import MARK_KINDS, PunctuateOptions
from ..loading import Reviewer, load_punctuator
from .desk import READING, SCREEN_FORMAT, Desk, Setting
from .examples import JAPANESE
from .japanese_passage import JapanesePassage
from .requests import Settings

_TERM_LABELS = ("UniDic's terms", "School terms")
_THRESHOLD_LABELS = {"stop": "Add 。 from", "comma": "Add 、 from", "quote": "Add 「」 from"}


class JapaneseDesk(Desk):
    title, action, examples, separator = "Japanese text", "Punctuate", JAPANESE, "\n\n"
    part_type = JapanesePassage

    def __init__(self, own_model: str | None = None) -> None:
        super().__init__()
        self.model = own_model or "heian"
        thresholds = load_punctuator(self.model).model.thresholds
        self.settings = [
            *(Setting(kind, _THRESHOLD_LABELS[kind], thresholds[kind]) for kind in MARK_KINDS),
            Setting("dakuten", "Restore dakuten", False),
            Setting("terms", "Grammar", TERMS[0], list(zip(_TERM_LABELS, TERMS, strict=True))),
        ]

    def job(self, settings: Settings, output_format: str, reviewer: Reviewer, markup: bool = False) -> PunctuateJob:
        options = PunctuateOptions(
            threshold={kind: float(settings[kind]) for kind in MARK_KINDS},
            dakuten=bool(settings["dakuten"]),
            terms=str(settings["terms"]),
            analyze=None if markup or output_format == SCREEN_FORMAT else False,
            probabilities=output_format == SCREEN_FORMAT,
        )
        return PunctuateJob(self.model, options, READING, output_format, markup, reviewer=reviewer)

    def interpreter(self, settings: Settings) -> Interpreter:
        return decisions_of
