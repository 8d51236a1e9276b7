"""The page's layout, and how it is served."""

import html
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from ..errors import ScriptioError
from ..japanese.options import MARK_KINDS
from ..loading import load_punctuator
from . import examples
from .japanese import punctuate_for_review
from .limits import MOST_CHARACTERS, MOST_KILOBYTES, take_upload
from .sanskrit import split_for_review
from .workbench import as_value, stylesheet, workbench

_ASCII_SCHEMES = [("Harvard-Kyoto", "hk"), ("SLP1", "slp1"), ("ITRANS", "itrans"), ("Velthuis", "velthuis")]
_OUTPUT_SCHEMES = [("IAST", "iast"), ("ISO 15919", "iso"), ("Devanagari", "devanagari")]
_THRESHOLD_LABELS = {"stop": "Add 。 from", "comma": "Add 、 from", "quote": "Add 「」 from"}
_STALE_UPLOAD_SECONDS = 600  # for a file whose visitor left before it was read
_LONGEST_QUEUE = 32


@contextmanager
def _as_message() -> Iterator[None]:
    try:
        yield
    except ScriptioError as error:
        # Gradio shows the message as HTML, and it may hold a file's name.
        raise gr.Error(html.escape(str(error)), title="Not done", print_exception=False) from None


def _upload(path: str) -> str:
    with _as_message():
        return take_upload(Path(path))


def _split(text: str, model: str, scheme: str, to: str) -> str:
    with _as_message():
        return as_value(split_for_review(text, model, scheme, to))


def _punctuate(model: str, text: str, *thresholds: float) -> str:
    with _as_message():
        return as_value(punctuate_for_review(text, model, dict(zip(MARK_KINDS, thresholds, strict=True))))


def _text_input(language: str, action: str, samples: Mapping[str, str]) -> tuple[gr.Textbox, list[Callable[..., Any]]]:
    """The text box, and the events after which its text is to be processed."""
    text = gr.Textbox(
        label=f"{language} text",
        info=f"Up to {MOST_CHARACTERS:,} characters, or a file of up to {MOST_KILOBYTES} kB in UTF-8, UTF-16 or CP932.",
        lines=3,
        max_lines=6,
        elem_classes=["ancient", language.lower()],
    )
    with gr.Row():
        triggers = [gr.Button(action, variant="primary", size="md").click, text.submit]
        upload = gr.UploadButton("Upload a file", size="md")
        triggers.append(upload.upload(_upload, upload, text, api_visibility="private").success)
        for title, sample in samples.items():
            example = gr.Button(f"Try {title}", size="md")
            triggers.append(example.click(partial(str, sample), None, text, api_visibility="private").success)
    return text, triggers


def _sanskrit_tab(own_model: str | None) -> None:
    text, triggers = _text_input("Sanskrit", "Split", examples.SANSKRIT)
    models = [("By the accents", "auto"), ("vedic", "vedic"), ("classical", "classical")]
    models = [(own_model, own_model), *models] if own_model else models
    with gr.Row():
        settings = [
            gr.Dropdown(choices, value=choices[0][1], label=label, filterable=False)
            for label, choices in (
                ("Model", models),
                ("Input", [("Devanagari, IAST or ISO 15919", ""), *_ASCII_SCHEMES]),
                ("Output", [("As the input", ""), *_OUTPUT_SCHEMES]),
            )
        ]
    result = workbench("sanskrit")
    for trigger in triggers:
        trigger(_split, [text, *settings], result, api_visibility="private")

    def split_again(text: str, *values: str) -> Any:
        return _split(text, *values) if text else gr.skip()

    gr.on([setting.change for setting in settings], split_again, [text, *settings], result, api_visibility="private")


def _japanese_tab(model: str) -> None:
    text, triggers = _text_input("Japanese", "Punctuate", examples.JAPANESE)
    defaults = load_punctuator(model).thresholds
    with gr.Row():
        sliders = [gr.Slider(0.01, 1, defaults[kind], step=0.01, label=_THRESHOLD_LABELS[kind]) for kind in MARK_KINDS]
    result, punctuate = workbench("japanese"), partial(_punctuate, model)
    for trigger in triggers:
        trigger(punctuate, [text, *sliders], result, api_visibility="private")

    def punctuate_again(text: str, *thresholds: Any) -> Any:
        # A number that is being typed passes through values that are no threshold.
        return punctuate(text, *thresholds) if text and all(one and 0 < one <= 1 for one in thresholds) else gr.skip()

    gr.on(
        [slider.change for slider in sliders],
        punctuate_again,
        [text, *sliders],
        result,
        trigger_mode="always_last",
        show_progress="hidden",
        preprocess=False,
        api_visibility="private",
    )


def build(models: Mapping[str, str]) -> gr.Blocks:
    """`models` holds, by language, any to use in place of the shipped ones."""
    with gr.Blocks(title="scriptio", analytics_enabled=False, delete_cache=(_STALE_UPLOAD_SECONDS,) * 2) as page:
        gr.Markdown("# scriptio\nUndo Sanskrit sandhi or punctuate classical Japanese, then check the doubtful places.")
        with gr.Tab("Sanskrit"):
            _sanskrit_tab(models.get("Sanskrit"))
        with gr.Tab("Japanese"):
            _japanese_tab(models.get("Japanese", "heian"))
    return page.queue(max_size=_LONGEST_QUEUE)


def launch(
    host: str | None = "127.0.0.1", port: int | None = None, models: Mapping[str, str] | None = None, wait: bool = True
) -> gr.Blocks:
    """Serve the page. Without a host, Gradio takes it from the environment, as a Space requires."""
    page = build(models or {})
    page.launch(
        server_name=host,
        server_port=port,
        share=False,
        max_file_size=f"{MOST_KILOBYTES}kb",
        css=stylesheet(),
        footer_links=[],
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        quiet=True,
        prevent_thread_lock=True,
    )
    print(f"The page is at {page.local_url}", flush=True)
    if wait:
        page.block_thread()
    return page
