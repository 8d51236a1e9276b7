"""The component in which a text is reviewed, its style, and the functions that its script calls."""

import json
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any, TypeVar

import gradio as gr
from pydantic import ValidationError

from ..errors import SchemeNeeded, ScriptioError
from .desk import Desk
from .limits import MOST_BYTES, MOST_SAVED_BYTES, text_of, too_large
from .requests import Download, Load, Message, Open, Show, Upload

Request = TypeVar("Request", bound=Message)
_HERE = Path(__file__).parent
_FONTS = {"scriptio roman": "NotoSerif.woff2", "scriptio devanagari": "NotoSerifDevanagari.woff2"}
_AT_ONCE = BoundedSemaphore(2)  # these calls bypass Gradio's queue, and more at a time would only take more memory


def _read(name: str) -> str:
    return (_HERE / "page" / name).read_text(encoding="utf-8")


def stylesheet() -> str:
    fonts = {family: b64encode((_HERE / "fonts" / file).read_bytes()).decode() for family, file in _FONTS.items()}
    faces = (
        f'@font-face {{ font-family: "{family}"; src: url("data:font/woff2;base64,{data}"); }}\n'
        for family, data in fonts.items()
    )
    return "".join(faces) + _read("workbench.css")


def _as_sentence(message: str) -> str:
    return f"Not done: {message}."


def _served(name: str, kind: type[Request], answer: Callable[[Request], dict[str, Any]]) -> Callable[[Any], Any]:
    def serve(request: Any) -> dict[str, Any]:
        try:
            with _AT_ONCE:
                return answer(kind.model_validate(request))
        except SchemeNeeded:
            return {
                "problem": _as_sentence("the text is not in the scheme that is chosen under “Input”"),
                "needsScheme": True,
            }
        except ScriptioError as error:
            return {"problem": _as_sentence(str(error))}
        except ValidationError:  # its message would put the visitor's text into the server's log
            return {"problem": _as_sentence("the server can't read this request")}

    serve.__name__ = name
    return serve


def workbench(language: str, desk: Desk) -> gr.HTML:
    """`language` is "sanskrit" or "japanese". The template never holds a value, so no text becomes markup."""
    setup = {
        "title": desk.title,
        "action": desk.action,
        "examples": desk.examples,
        "settings": [setting._asdict() for setting in desk.settings],
        "limits": {
            name: {"bytes": most, "problem": _as_sentence(too_large(most))}
            for name, most in (("textFile", MOST_BYTES), ("correctionsFile", MOST_SAVED_BYTES))
        },
    }
    functions = [
        _served("open", Open, desk.open),
        _served("show", Show, desk.show),
        _served("download", Download, desk.download),
        _served("load", Load, desk.load),
        _served("read", Upload, lambda upload: {"text": text_of(upload)}),
    ]
    scripts = ("elements", language, "storage", "session", "workbench", "texts", "controls")
    return gr.HTML(
        json.dumps(setup),
        html_template=_read("workbench.html"),
        js_on_load="\n".join(_read(f"{name}.js") for name in scripts),
        server_functions=functions,
        apply_default_css=False,
        padding=False,
        elem_id=language,
    )
