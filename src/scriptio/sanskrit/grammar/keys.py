"""The key under which a dictionary has a word. Keys are stored in models, so they can never change."""

from os.path import commonprefix

from ..notation.sounds import pausa, plain
from ..notation.word_cache import word_cache
from ..sandhi.spelling import spelling_key

ACCENTED = "'"  # This opens the key of a form as accented text has it.


@word_cache
def _accented_key(word: str) -> str:
    return spelling_key(pausa(word, keep_r=False))


def form_key(word: str, with_accents: bool = False) -> str:
    key = _accented_key(word)
    return ACCENTED + key if with_accents else plain(key)


def shared_start(first: str, second: str) -> int:
    return len(commonprefix([first, second]))  # noqa: RUF071
