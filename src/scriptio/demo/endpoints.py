"""The page's API for programs: the two jobs, with the package's own results."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from html import escape

import gradio as gr

from .. import api
from ..errors import ScriptioError
from .limits import check_length


@contextmanager
def _as_gradio_error() -> Iterator[None]:
    try:
        yield
    except ScriptioError as error:
        # Gradio may show the message as HTML, and it may quote what the caller sent.
        raise gr.Error(escape(str(error), quote=False), print_exception=False) from None


def add_endpoints(models: Mapping[str, str]) -> None:
    """Call this inside the page's `Blocks`."""
    sanskrit_models = ("auto", "vedic", "classical")

    def split(text: str, model: str = "auto", scheme: str = "", to: str = "", analyze: bool = False) -> dict:
        """Undo the sandhi of Sanskrit text. Gives the text, and each word with its span, confidence and alternatives.

        Args:
            text: up to 50,000 characters.
            model: auto, vedic or classical.
            scheme: the input's, if it is hk, slp1, itrans or velthuis.
            to: the output's scheme or script. By default, the input's own.
            analyze: give each word's lemma and grammar too.
        """
        with _as_gradio_error():
            check_length(len(text))
            if model not in sanskrit_models:  # a caller must not make the server load a folder or a Hub id
                raise ScriptioError(f"model must be one of {', '.join(sanskrit_models)}")
            chosen = models.get("Sanskrit", model) if model == "auto" else model
            return api.split(text, chosen, scheme=scheme or None, to=to or None, analyze=analyze).to_dict()

    def punctuate(text: str, marks: str = "stop,comma,quote", dakuten: bool = False, analyze: bool = False) -> dict:
        """Punctuate classical Japanese text. Gives the text, and each mark with its offset and probability.

        Args:
            text: up to 50,000 characters.
            marks: the kinds to add, with commas between them.
            dakuten: restore the voicing marks too.
            analyze: give the words too, each with its lemma and grammar.
        """
        with _as_gradio_error():
            check_length(len(text))
            model = models.get("Japanese", "heian")
            return api.punctuate(text, model, marks=marks, dakuten=dakuten, analyze=analyze).to_dict()

    gr.api(split, api_name="split")
    gr.api(punctuate, api_name="punctuate")
