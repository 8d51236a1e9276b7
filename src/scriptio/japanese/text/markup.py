"""Patterns for what transcribers put into a text that is not part of it: ruby, notes, tags and page markers."""

import regex

MAX_NOTE = 400  # A bracket that stays open for more characters is a stray one.
_DEEPEST_NESTING = 3
LINE_BREAK = r"(?>\r\n|[\r\n])"
LINE_START = r"(?<![^\r\n\ufeff])"


def _content(pair: str, depth: int = _DEEPEST_NESTING) -> str:
    """What may stand between a pair of brackets, further pairs of that kind included."""
    left, right = map(regex.escape, pair)
    nested = f"|{left}{_content(pair, depth - 1)}{right}" if depth > 1 else ""
    return f"(?:[^{left}{right}]{nested}){{0,{MAX_NOTE}}}+"


def _bracketed(pair: str) -> str:
    return regex.escape(pair[0]) + _content(pair) + regex.escape(pair[1])


AOZORA_NOTE = f"［＃{_content('［］')}］"
INDENTING_NOTE = "［＃[^］]{0,8}(?:字下げ|地付き|字上げ)］"
_TAG = r"<[A-Za-z/!][^<>\r\n]{0,200}+>"
NOTE = "|".join([*map(_bracketed, ["《》", "（）", "()", "【】", "［］", "[]", "〈〉", "〔〕"]), _TAG])

# A line that only numbers a page: <Image:0001.jpg>, 【１オ】, （二丁ウ） or Koji's 【右丁】.
_FOLIO = r"(?:[\d〇一二三四五六七八九十百]{1,6}丁?[オウ表裏]|[左右][丁頁])"
_PAGE_MARKER = rf"(?:{_TAG}|[【（(〔［\[]{_FOLIO}[】）)〕］\]])"
# The text runs on across it, and across whatever empty lines stand around it.
PAGE_BREAK = rf"{LINE_BREAK}(?:\s*+{_PAGE_MARKER}[^\S\r\n]*+{LINE_BREAK})++\s*+"

# The National Institute of Japanese Literature opens a line with the name of its field (￥Ｗ) or with its number
# (Ｌ０１). It puts variant readings after a poem (／＊３白雲の).
FIELD_TAG = r"[￥¥][A-ZＡ-Ｚ]"
LINE_TAG = rf"{LINE_START}(?:{FIELD_TAG}\d*+|[A-ZＡ-Ｚ]\d++)"
_VARIANTS = r"／＊\d[^\r\n]*+"

# Koji, the markup of Minna de Honkoku. An element holds running text in one of its fields, as
# 《振り仮名：女｜をんな》 does; only 《割書：…》 is an aside. ｛｝ is around a person's name, and ＜＞ around a date.
_NAME_OR_DATE = r"｛(?!＿)[^｛｝\r\n]{1,40}+｝|＜[^＜＞\r\n]{1,40}+＞"
KOJI_ELEMENT = rf"《(?!割書)[\p{{Han}}ぁ-ゖ]{{1,6}}[：:]{_content('《》')}》|{_NAME_OR_DATE}"
_KOJI_FIELD = regex.compile(f"(?:{_bracketed('《》')}|{_bracketed('（）')}|[^｜|])*+")
_ORDER_MARK = "＿(?:[一上甲天]レ|[レ一二三四上中下甲乙丙丁天地人])"
# The marks that turn Chinese into Japanese: the order of reading, and the endings.
READING_AID = f"｛{_ORDER_MARK}｝|{_ORDER_MARK}|￣[ァ-ヺヽヾー]++|[㆐-㆟]"
_KOJI_LINE = rf"{LINE_START}(?:％|※(?!［＃))[^\r\n]*+"  # Such a line is a block's layout, or a comment.

ADDRESS = r"(?:https?://|www\.)[^\s<>()（）「」『』、。]++"
UNREAD = f"{LINE_TAG}|{_VARIANTS}|{_KOJI_LINE}"


def koji_base(text: str, start: int, end: int) -> tuple[int, int]:
    """Where the running text of the element from `start` to `end` lies. Of a correction, it is the second field."""
    if text[start] != "《":
        return start + 1, end - 1
    name = regex.split("[：:]", text[start + 1 : end], maxsplit=1)[0]
    field = _KOJI_FIELD.match(text, start + len(name) + 2, end - 1)
    if name == "見せ消ち":
        field = _KOJI_FIELD.match(text, min(field.end() + 1, end - 1), end - 1)
    return field.span()
