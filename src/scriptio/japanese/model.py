"""All that the job needs of a punctuation model, on whichever runtime it is."""

from ..core.lazy import lazy_property
from ..core.ngrams import TextEncoder
from ..errors import ScriptioError
from ..runtime.network import Network
from ..tasks import PUNCTUATION
from .decode.analyzer import Analyzer
from .decode.deciding import Fitted
from .decode.windows import BATCH_LETTERS, Tagger
from .options import DEFAULT_THRESHOLDS


class PunctuationModel(Tagger):
    def __init__(self, network: Network, tokenizer: TextEncoder, batch_letters: int = BATCH_LETTERS) -> None:
        settings = network.settings
        if settings["model_type"] != PUNCTUATION.model_type:
            raise ScriptioError(f"a {settings['model_type']} model can't punctuate Japanese")
        super().__init__(network, tokenizer, batch_letters)
        self.thresholds: dict[str, float] = DEFAULT_THRESHOLDS | settings["thresholds"]
        self.fitted = Fitted.of(settings)
        self.can_analyze = bool(settings.get("tagset"))

    @lazy_property
    def analyzer(self) -> Analyzer:
        return Analyzer(self.network)
