"""The tags of the Kokinshū's parsing, such as ハ四-未, in UniDic's terms."""

import re

_CLASS = re.compile("(.)(四|[上下][一二]|変)-|形(シ?ク)-")
_FORMS = {"未": "未然形", "用": "連用形", "終": "終止形", "体": "連体形", "已": "已然形", "命": "命令形", "幹": "語幹"}


def unidic_conjugation(tag: str) -> str:
    """Of a verb or an adjective. It is empty for any other word."""
    found = _CLASS.match(tag)
    if not found:
        return ""
    row, kind, adjective = found.groups()
    return f"文語形容詞-{adjective}" if adjective else f"文語{row}行変格" if kind == "変" else f"文語{kind}段-{row}行"


def possible_forms(tag: str) -> tuple[str, ...]:
    """The parsing leaves some open: 終体 is either the final or the attributive form."""
    letters = tag.split("-")[1] if "-" in tag else ""
    return tuple(_FORMS[letter] for letter in letters) if set(letters) <= _FORMS.keys() else ()
