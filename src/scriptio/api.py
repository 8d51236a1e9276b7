"""The functions of `import scriptio`. Each imports what it needs when it is first called."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import TYPE_CHECKING, overload

from .errors import ScriptioError
from .hf.registry import register
from .runtime.loading import MODEL_NAMES, PRETRAINED, load

if TYPE_CHECKING:
    from typing import Any

    from .japanese.render.punctuated import Punctuated
    from .sanskrit.render.split import Split


def _texts(text: str | Iterable[str]) -> list[str]:
    is_many = isinstance(text, Iterable) and not isinstance(text, str | bytes | Mapping)
    texts = list(text) if is_many else [text]
    for one in texts:
        if not isinstance(one, str):
            raise ScriptioError(f"expected text, not {type(one).__name__}")
    return texts  # type: ignore[return-value]


@overload
def split(text: str, model: str | os.PathLike[str] = ..., **options: Any) -> Split: ...  # type: ignore[overload-overlap]
@overload
def split(text: Iterable[str], model: str | os.PathLike[str] = ..., **options: Any) -> list[Split]: ...
def split(text: str | Iterable[str], model: str | os.PathLike[str] = "auto", **options: Any) -> Split | list[Split]:
    """Undo the sandhi of a Sanskrit text, or of each in a list.

    Args:
        model: "vedic", "classical", a model folder or a Hub id. "auto" takes "vedic" if the opening lines have accents.
        device: "auto", "cpu", "cuda", or any other torch device.
        scheme: the input's; needed for "hk", "slp1", "itrans" and "velthuis".
        to: the output's scheme. By default, the input's own.
        top_k: how many readings to give, the best included. The default is 5.
        compounds: "split", "hyphen" or "join".
        keep_sandhi: mark the boundaries, and leave the sounds as written.
    """
    from .sanskrit.options import SplitOptions
    from .sanskrit.text.opening import read_opening

    texts, device = _texts(text), options.pop("device", "auto")
    settings = SplitOptions(**options)
    if model == "auto":
        model = read_opening((line for one in texts for line in one.splitlines()), settings.scheme)[0].model_name
    loaded = load(model, "Sanskrit", device)

    from .sanskrit.splitter import Splitter

    results = Splitter(*loaded).split(texts, settings)
    return results[0] if isinstance(text, str) else results


@overload
def punctuate(text: str, model: str | os.PathLike[str] = ..., **options: Any) -> Punctuated: ...  # type: ignore[overload-overlap]
@overload
def punctuate(text: Iterable[str], model: str | os.PathLike[str] = ..., **options: Any) -> list[Punctuated]: ...
def punctuate(
    text: str | Iterable[str], model: str | os.PathLike[str] = "heian", **options: Any
) -> Punctuated | list[Punctuated]:
    """Punctuate a classical Japanese text, or each in a list.

    Args:
        model: "heian", a model folder or a Hub id.
        device: "auto", "cpu", "cuda", or any other torch device.
        marks: which of "stop", "comma" and "quote" to add. By default, all.
        threshold: the probability from which a mark is added: one number, or a mapping by kind.
        dakuten: restore the voicing marks too.
        probabilities: give every gap's probabilities as `gaps`.
    """
    texts = _texts(text)
    loaded = load(model, "Japanese", options.pop("device", "auto"))

    from .japanese.punctuator import Punctuator

    results = Punctuator(*loaded).punctuate(texts, **options)
    return results[0] if isinstance(text, str) else results


@overload
def join(text: str, *, scheme: str | None = ..., to: str | None = ...) -> str: ...  # type: ignore[overload-overlap]
@overload
def join(text: Iterable[str], *, scheme: str | None = ..., to: str | None = ...) -> list[str]: ...
def join(text: str | Iterable[str], *, scheme: str | None = None, to: str | None = None) -> str | list[str]:
    """Apply sandhi between the words of a text, or of each text in a list. A hyphen joins a compound's members."""
    from .sanskrit.render.joining import join_words

    results = [join_words(one, scheme, to) for one in _texts(text)]
    return results[0] if isinstance(text, str) else results


def transliterate(text: str, to: str, *, scheme: str | None = None) -> str:
    """The text with its Sanskrit in another scheme. Accents become svara marks, and svara marks accents."""
    from .sanskrit.render.transliteration import transliterate

    return transliterate(text, to, scheme)


def ngrams(text: str, n: int) -> list[str]:
    """A text's overlapping character n-grams. A space is a character, and a letter keeps its combining marks.

    A text that is shorter than n is its own only n-gram.
    """
    import regex

    if not isinstance(text, str):
        raise ScriptioError(f"expected text, not {type(text).__name__}")
    if not isinstance(n, Integral) or n < 1:
        raise ScriptioError(f"n must be a whole number from 1 up, not {n!r}")
    characters = regex.findall(r"\X", text)
    return ["".join(characters[start : start + n]) for start in range(max(len(characters) - n + 1, bool(text)))]


def model_path(name: str) -> str:
    """The folder of a shipped model, for `from_pretrained` and `pipeline`. This calls `register` too."""
    if name not in MODEL_NAMES:
        raise ScriptioError(f"no model {name!r}: choose from {', '.join(MODEL_NAMES)}")
    register()
    return str(PRETRAINED / name)
