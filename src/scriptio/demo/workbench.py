"""The component in which a result is reviewed, and its style."""

import json
from base64 import b64encode
from pathlib import Path
from typing import Any

import gradio as gr

_HERE = Path(__file__).parent
_FONTS = {"scriptio roman": "NotoSerif.woff2", "scriptio devanagari": "NotoSerifDevanagari.woff2"}


def _read(name: str) -> str:
    return (_HERE / "page" / name).read_text(encoding="utf-8")


def stylesheet() -> str:
    fonts = {family: b64encode((_HERE / "fonts" / file).read_bytes()).decode() for family, file in _FONTS.items()}
    faces = (
        f'@font-face {{ font-family: "{family}"; src: url("data:font/woff2;base64,{data}"); }}\n'
        for family, data in fonts.items()
    )
    return "".join(faces) + _read("workbench.css")


def workbench(language: str) -> gr.HTML:
    """`language` is "sanskrit" or "japanese". The template never holds the value, so no text becomes markup."""
    return gr.HTML(
        html_template=_read("workbench.html"),
        js_on_load="\n".join(map(_read, ("elements.js", f"{language}.js", "workbench.js"))),
        apply_default_css=False,
        elem_id=language,
    )


def as_value(review: dict[str, Any]) -> str:
    # Gradio logs a warning about any value with a script tag in it.
    return json.dumps(review, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
