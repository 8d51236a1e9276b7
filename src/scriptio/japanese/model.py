"""All that the job needs of a punctuation model, on whichever runtime it is."""

from collections.abc import Sequence

from ..core.lazy import lazy_property
from ..core.ngrams import TextEncoder
from ..core.options import UserWord
from ..errors import ScriptioError
from ..runtime.network import Network
from ..tasks import PUNCTUATION
from .decode.analyzer import Analyzer
from .decode.deciding import Fitted
from .decode.windows import BATCH_LETTERS, Tagger
from .dictionary.tagset import Tagset, tagset_of
from .dictionary.user_words import user_dictionary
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
        self._for_user: tuple[list[UserWord], Analyzer | None] = [], None

    @lazy_property
    def tagset(self) -> Tagset:
        return tagset_of(self.network.settings)

    @lazy_property
    def analyzer(self) -> Analyzer:
        return Analyzer(self.dictionaries, self.tagset)

    def with_user_words(self, words: Sequence[UserWord]) -> Analyzer:
        """An analyzer whose last dictionary is the user's. The latest is kept, for a caller who goes line by line."""
        known, analyzer = self._for_user
        if analyzer is None or known != list(words):
            analyzer = Analyzer([*self.dictionaries, user_dictionary(words, self.tagset)], self.tagset)
            self._for_user = list(words), analyzer
        return analyzer
