"""UniDic's names, as school grammar has them."""

import re

CLASS_NAMES = "ハ行四段, ヤ行下二段, サ行変格 or シク活用"
_VERB = re.compile("(?:文語)?(?:([四五]段|[上下][一二]段)-(.).*|(.行変格))")
_PARTS_OF_SPEECH = {
    "形状詞-助動詞語幹": "名詞", "形状詞": "形容動詞", "助詞-準体助詞": "格助詞", "接頭辞": "接頭語",
    "接尾辞": "接尾語", "補助記号": "記号",
}  # fmt: skip


def school_class(conjugation: str) -> str:
    """Of a verb or an adjective: 文語四段-ハ行 is ハ行四段. Any other word has none."""
    if verb := _VERB.fullmatch(conjugation):
        return verb[3] or f"{verb[2]}行{verb[1]}"
    return conjugation.removeprefix("文語形容詞-") + "活用" if conjugation.startswith("文語形容詞-") else ""


def school_form(form: str) -> str:
    """連用形-イ音便 is 連用形."""
    return form.partition("-")[0]


def school_pos(pos: str) -> str:
    major, _, minor = pos.partition("-")
    usual = minor if major == "助詞" else major
    return next((name for start, name in _PARTS_OF_SPEECH.items() if pos.startswith(start)), usual)
