"""The functions of `import scriptio`. Each imports what it needs when it is first called."""

from __future__ import annotations

from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING, Literal, overload

from .core.arguments import as_texts, checked_text
from .errors import ScriptioError
from .extras import naming_extras
from .japanese.options import MARK_KINDS, PoemBrackets, Threshold
from .loading import load_punctuator, load_splitter
from .runtime.folders import PRETRAINED, ModelName
from .sanskrit.options import SplitOptions
from .tasks import MODEL_NAMES

if TYPE_CHECKING:
    from .japanese.render.punctuated import Punctuated
    from .sanskrit.render.split import Split

Compounds = Literal["split", "hyphen", "join"]


def _running_texts(given: object) -> list[str]:
    texts = as_texts(given)
    for text in (text for text in texts if text.lstrip("\ufeff \t\r\n").startswith("<")):
        from .formats.recognition import markup_root

        if markup_root(text.lstrip("\ufeff")):
            raise ScriptioError(
                "the text is XML or HTML; split_file and punctuate_file read TEI without harm to its tags"
            )
    return texts


# fmt: off
@overload
def split(  # type: ignore[overload-overlap]
    text: str, model: ModelName = ..., *, scheme: str | None = ..., to: str | None = ..., top_k: int = ...,
    compounds: Compounds | None = ..., keep_sandhi: bool = ..., whole_vowels: bool = ..., accents: str | None = ...,
    find: bool = ..., analyze: bool = ..., device: str = ...,
) -> Split: ...
@overload
def split(
    text: Iterable[str], model: ModelName = ..., *, scheme: str | None = ..., to: str | None = ..., top_k: int = ...,
    compounds: Compounds | None = ..., keep_sandhi: bool = ..., whole_vowels: bool = ..., accents: str | None = ...,
    find: bool = ..., analyze: bool = ..., device: str = ...,
) -> list[Split]: ...
# fmt: on
def split(
    text: str | Iterable[str],
    model: ModelName = "auto",
    *,
    scheme: str | None = None,
    to: str | None = None,
    top_k: int = SplitOptions.top_k,
    compounds: Compounds | None = None,
    keep_sandhi: bool = False,
    whole_vowels: bool = False,
    accents: str | None = None,
    find: bool = True,
    analyze: bool = False,
    device: str = "auto",
) -> Split | list[Split]:
    """Undo the sandhi of a Sanskrit text, or of each in a list.

    Args:
        model: "vedic", "classical", a model folder or a Hub id. "auto" takes "vedic" if the opening lines have accents.
        scheme: the input's; needed for "hk", "slp1", "itrans" and "velthuis".
        to: the output's scheme. By default, the input's own.
        top_k: how many readings to give, the best included.
        compounds: how to write a compound's members. By default "split", and "hyphen" with `keep_sandhi`.
        keep_sandhi: mark the boundaries, and leave the sounds as written.
        whole_vowels: with `keep_sandhi`, leave two words together where they share a vowel.
        accents: whose svara marks the text has: "rigveda", "taittiriya" or "vajasaneyi". By default they tell.
        find: leave what is not Sanskrit, and list it as `left`. If false, every word is taken for Sanskrit.
        analyze: give each word its `lemma`, `upos` and `features`, and its `analyses` with their confidences.
        device: "auto", "cpu", or with the `torch` extra "cuda" or any other torch device.
    """
    texts = _running_texts(text)
    options = SplitOptions(
        scheme=scheme,
        to=to,
        top_k=top_k,
        compounds=compounds,
        keep_sandhi=keep_sandhi,
        whole_vowels=whole_vowels,
        accents=accents,
        find=find,
        analyze=bool(analyze),
    )
    results = load_splitter(model, options, device).split(texts)
    return results[0] if isinstance(text, str) else results


# fmt: off
@overload
def punctuate(  # type: ignore[overload-overlap]
    text: str, model: ModelName = ..., *, marks: Iterable[str] = ..., threshold: Threshold = ...,
    dakuten: bool = ..., probabilities: bool = ..., analyze: bool = ..., poem_brackets: PoemBrackets = ...,
    device: str = ...,
) -> Punctuated: ...
@overload
def punctuate(
    text: Iterable[str], model: ModelName = ..., *, marks: Iterable[str] = ..., threshold: Threshold = ...,
    dakuten: bool = ..., probabilities: bool = ..., analyze: bool = ..., poem_brackets: PoemBrackets = ...,
    device: str = ...,
) -> list[Punctuated]: ...
# fmt: on
def punctuate(
    text: str | Iterable[str],
    model: ModelName = "heian",
    *,
    marks: Iterable[str] = MARK_KINDS,
    threshold: Threshold = None,
    dakuten: bool = False,
    probabilities: bool = False,
    analyze: bool = False,
    poem_brackets: PoemBrackets = "inline",
    device: str = "auto",
) -> Punctuated | list[Punctuated]:
    """Punctuate a classical Japanese text, or each in a list.

    Args:
        model: "heian", a model folder or a Hub id.
        marks: which of "stop", "comma" and "quote" to add.
        threshold: the probability from which a mark is added: one number, or a mapping by kind.
        dakuten: restore the voicing marks too.
        probabilities: give every gap's probabilities as `gaps`.
        analyze: give the words, with their lemmas and grammar, as `words`.
        poem_brackets: which poems go in 「」: those "inline" in the prose, "always" or "never".
        device: "auto", "cpu", or with the `torch` extra "cuda" or any other torch device.
    """
    texts = _running_texts(text)
    results = load_punctuator(model, device).punctuate(
        texts,
        marks=marks,
        threshold=threshold,
        dakuten=dakuten,
        probabilities=probabilities,
        analyze=analyze,
        poem_brackets=poem_brackets,
    )
    return results[0] if isinstance(text, str) else results


# fmt: off
@overload
def join(  # type: ignore[overload-overlap]
    text: str, *, scheme: str | None = ..., to: str | None = ..., accents: str | None = ..., find: bool = ...,
) -> str: ...
@overload
def join(
    text: Iterable[str], *, scheme: str | None = ..., to: str | None = ..., accents: str | None = ..., find: bool = ...,
) -> list[str]: ...
# fmt: on
def join(
    text: str | Iterable[str],
    *,
    scheme: str | None = None,
    to: str | None = None,
    accents: str | None = None,
    find: bool = True,
) -> str | list[str]:
    """Apply sandhi between the words of a text, or of each text in a list. A hyphen joins a compound's members.

    The options are those of `split`.
    """
    from .sanskrit.render.joining import join_words

    options = SplitOptions(scheme=scheme, to=to, accents=accents, find=find)
    results = [join_words(one, options) for one in _running_texts(text)]
    return results[0] if isinstance(text, str) else results


def transliterate(
    text: str, to: str, *, scheme: str | None = None, accents: str | None = None, find: bool | None = None
) -> str:
    """The text with its Sanskrit in another scheme. Accents become svara marks, and svara marks accents.

    The options are those of `split`, but naming the `scheme` turns `find` off unless it is given too.
    """
    from .sanskrit.render.transliteration import transliterate

    return transliterate(checked_text(text), checked_text(to), scheme, accents, find)


def ngrams(text: str, n: int) -> list[str]:
    """A text's overlapping character n-grams. A space is a character, and a letter keeps its combining marks.

    A text that is shorter than n is its own only n-gram.
    """
    import regex

    if not isinstance(n, Integral) or n < 1:
        raise ScriptioError(f"n must be a whole number from 1 up, not {n!r}")
    characters = regex.findall(r"\X", checked_text(text))
    return ["".join(characters[start : start + n]) for start in range(max(len(characters) - n + 1, bool(text)))]


def register() -> None:
    """After this, transformers loads scriptio's models without `trust_remote_code`. It needs the `torch` extra."""
    with naming_extras("loading a model with transformers", "torch"):
        from .hf.registry import register
    register()


def model_path(name: str) -> str:
    """The folder of a shipped model, for `from_pretrained` and `pipeline`. This calls `register` too."""
    if name not in MODEL_NAMES:
        raise ScriptioError(f"no model {name!r}: choose from {', '.join(MODEL_NAMES)}")
    register()
    return str(PRETRAINED / name)
