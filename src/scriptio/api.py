"""The functions of `import scriptio`. Each imports what it needs when it is first called."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from numbers import Integral
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec, Protocol, TypeVar, cast, overload

from .core.arguments import as_texts, checked_text
from .errors import ScriptioError, ScriptioWarning
from .extras import naming_extras
from .files.arguments import FileName, corrections_from, options_from
from .japanese.options import PoemBrackets, PunctuateOptions, Threshold
from .loading import load_punctuator, load_splitter
from .runtime.folders import PRETRAINED, ModelName
from .sanskrit.options import SplitOptions
from .tasks import MODEL_NAMES

if TYPE_CHECKING:
    from .files.corrections import Corrections
    from .japanese.render.punctuated import Punctuated
    from .sanskrit.render.split import Split

Compounds = Literal["split", "hyphen", "join"]
Terms = Literal["universal", "traditional"]
Keywords = ParamSpec("Keywords")
Result = TypeVar("Result")


class _ForOneOrMany(Protocol[Keywords, Result]):
    @overload
    def __call__(self, text: str, *args: Keywords.args, **kwargs: Keywords.kwargs) -> Result: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, text: Iterable[str], *args: Keywords.args, **kwargs: Keywords.kwargs) -> list[Result]: ...


def _for_one_or_many(
    function: Callable[Concatenate[Any, Keywords], Result | list[Result]],
) -> _ForOneOrMany[Keywords, Result]:
    """Tells a type checker that one text gives one result, and any other iterable a list."""
    return cast("_ForOneOrMany[Keywords, Result]", function)


def _warn_of_unapplied(corrections: Corrections | None) -> None:
    for problem in corrections.problems() if corrections else ():
        warnings.warn(problem, ScriptioWarning, stacklevel=3)


def _running_texts(given: object) -> list[str]:
    texts = as_texts(given)
    for text in (text for text in texts if text.lstrip("\ufeff \t\r\n").startswith("<")):
        from .formats.recognition import markup_root

        if markup_root(text.lstrip("\ufeff")):
            raise ScriptioError(
                "the text is XML or HTML; split_file and punctuate_file read TEI without harm to its tags"
            )
    return texts


@_for_one_or_many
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
    padapatha: bool = False,
    accents: str | None = None,
    find: bool = True,
    analyze: bool = False,
    terms: Terms = "universal",
    dictionary: FileName | None = None,
    corrections: FileName | None = None,
    jobs: int = 1,
    device: str = "auto",
) -> Split | list[Split]:
    """Undo the sandhi of a Sanskrit text, or of each in a list.

    Args:
        model: "vedic", "classical", a model folder or a Hub id. "auto" takes "vedic" if the opening lines have accents.
        scheme: the input's; needed for "hk", "slp1", "itrans" and "velthuis".
        to: the output's scheme. By default, the input's own.
        top_k: how many readings to give, the best included.
        compounds: how to write a compound's members. By default "classical" splits them, and "vedic" joins them.
        keep_sandhi: mark the boundaries, and leave the sounds as written.
        whole_vowels: with `keep_sandhi`, leave two words together where they share a vowel.
        padapatha: write the padapāṭha as `text`, in the style of the text's school, and give each word its `pada`.
        accents: whose accent marks the text has, such as "rigveda", "taittiriya" or "samaveda". By default they tell.
        find: leave what is not Sanskrit, and list it as `left`. If false, every word is taken for Sanskrit.
        analyze: give each word its `lemma`, `upos` and `features`, and its `analyses` with their confidences.
        terms: "traditional" gives the grammar in Pāṇini's terms too.
        dictionary: a table of your own words.
        corrections: a corrections file, whose words and analyses are obeyed.
        jobs: how many processes share the work. By default, threads of this one do.
        device: "auto", "cpu", or with the `torch` extra "cuda" or any other torch device.
    """
    options, texts, reviewer = options_from(SplitOptions, locals()), _running_texts(text), corrections_from(corrections)
    results = load_splitter(model, options, device, reviewer, jobs).split(texts)
    _warn_of_unapplied(reviewer)
    return results[0] if isinstance(text, str) else results


@_for_one_or_many
def punctuate(
    text: str | Iterable[str],
    model: ModelName = "heian",
    *,
    marks: Iterable[str] | None = None,
    threshold: Threshold = None,
    dakuten: bool = False,
    probabilities: bool = False,
    analyze: bool = False,
    poem_brackets: PoemBrackets = "inline",
    terms: Terms = "universal",
    dictionary: FileName | None = None,
    corrections: FileName | None = None,
    jobs: int = 1,
    device: str = "auto",
) -> Punctuated | list[Punctuated]:
    """Punctuate a classical Japanese text, or each in a list.

    Args:
        model: "heian", a model folder or a Hub id.
        marks: which of "stop", "comma" and "quote" to add, or "none". By default, those that the text lacks.
        threshold: the probability from which a mark is added: one number, or a mapping by kind.
        dakuten: restore the voicing marks too.
        probabilities: give every gap's probabilities as `gaps`.
        analyze: give the words, with their lemmas and grammar, as `words`.
        poem_brackets: which poems go in 「」: those "inline" in the prose, "always" or "never".
        terms: "traditional" gives the grammar in the terms of school grammar too.
        dictionary, corrections, jobs, device: as for `split`.
    """
    options, texts = options_from(PunctuateOptions, locals()), _running_texts(text)
    reviewer = corrections_from(corrections)
    results = load_punctuator(model, options, device, reviewer, jobs).punctuate(texts)
    _warn_of_unapplied(reviewer)
    return results[0] if isinstance(text, str) else results


@_for_one_or_many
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
    results = [join_words(words, options) for words in _running_texts(text)]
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
