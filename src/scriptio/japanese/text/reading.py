"""A passage as the model reads it: its letters, and what stands in the gaps between them.

Gap i lies before letter i, so n letters have n + 1 gaps. Line breaks, spaces, ruby, notes, marks and
foreign words all fall into gaps.
"""

from dataclasses import dataclass

import numpy as np
import regex

from ...core.doc import Left
from ...core.edits import Edit, apply_edits
from .letters import KANA, KANJI, LOST_LETTER, REPEAT_KANA, plain_letter
from .markup import ADDRESS, AOZORA_NOTE, KOJI_ELEMENT, MAX_NOTE, NOTE, READING_AID, UNREAD, koji_base

# A letter's flags, which reach the model as `token_type_ids`. The four marks are those in the gap after it.
VOICED, REPEATED, COMMA, STOP, OPEN, CLOSE = (1 << bit for bit in range(6))
FLAG_COUNT = 6
MARKS = COMMA | STOP | OPEN | CLOSE
# Further facts about a gap: it holds some other punctuation, or no mark may go into it.
SEPARATED, SEALED = 64, 128
# These are the reasons for which a stretch is not read.
RUBY, A_NOTE, MARKUP, OTHER_LANGUAGE = "ruby", "a note", "markup", "another language"

MARK_FLAGS = (
    dict.fromkeys("。．｡.！？!?", STOP)
    | dict.fromkeys("、，､,﹅", COMMA)
    | dict.fromkeys("「『｢“〝", OPEN)
    | dict.fromkeys("」』｣”〟〞", CLOSE)
    | dict.fromkeys("・･…‥―—─：；:;", SEPARATED)
)
_NEVER_FIRST = "々〻仝〱〲〳〴／＋ゟーｰぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮｧｨｩｪｫｬｭｮｯ"
_TOKEN = regex.compile(
    # The first choice is only a short cut: letters that nothing attaches to.
    rf"(?V1)(?P<run>[[ぁ-ゖ一-鿿]--[{_NEVER_FIRST}]]+(?=[ぁ-ゖ一-鿿\n。、]))"
    rf"|(?P<gaiji>※{AOZORA_NOTE})|(?P<element>{KOJI_ELEMENT})|(?P<note>{NOTE}|{READING_AID})"
    rf"|(?P<unread>{UNREAD}|{ADDRESS})"
    # On a run of flags, \X alone is quadratic.
    r"|(?P<grapheme>＋＋|／[\r\n]*″?[\r\n]*＼|[〳〴][\r\n]*〵|\p{RI}++|\X[゛゜]?)"
)
_RUBY = regex.compile(rf"《(?!割書).*》|[（(](?:{KANA}|[ー〱〲｜\s])+[）)]", regex.DOTALL)
_READ_BACKWARDS = regex.compile("(?:［＃|＿).?レ|㆑")  # This letter is read after the next, so the two belong together.
_NOTE_ON_TEXT = regex.compile("［＃「(.+?)」[にはの]")
_RUBY_BASE = regex.compile(rf"(?r)(?:{KANJI}|{LOST_LETTER})*")
_FOREIGN_LETTER = regex.compile(rf"(?V1)[\p{{L}}--[{KANA}{KANJI}ーｰﾞﾟ〱-〵]]")
_JAPANESE_LETTER = regex.compile(f"{KANA}|{KANJI}")
_LINE = regex.compile(r"[^\r\n]+")
_NUMERALS, _CYCLE_YEAR = "[〇一二三四五六七八九十廿卅百千万]++", "[甲乙丙丁戊己庚辛壬癸][子丑寅卯辰巳午未申酉戌亥]"
# A number goes with its unit, a year with its era, and a day with its month. These are plain letters.
_NUMBER_OR_DATE = regex.compile(
    rf"\p{{Han}}{{2}}(?:元年|(?:元|{_NUMERALS})年?{_CYCLE_YEAR}年?)"
    rf"|{_NUMERALS}(?:月(?:{_NUMERALS}日)?|[年日時歳人里町丁間尺寸丈両石貫文巻首条代度余])?"
)


@dataclass(frozen=True)
class Reading:
    letters: str  # They are plain, without voicing, and with ゝ written out.
    flags: np.ndarray  # Each letter has an entry.
    starts: np.ndarray  # Each letter's grapheme starts at this offset in the text.
    ends: np.ndarray
    gaps: np.ndarray  # Each gap has the marks that it already holds, SEPARATED and SEALED.
    after: np.ndarray  # In each gap, a mark that belongs to the letter before goes at this offset, past its ruby.
    before: np.ndarray  # In each gap, an opening bracket goes at this offset.
    signs: list[tuple[int, int]]  # Marks, digits and foreign letters lie here in the text.
    left: list[Left]  # This is all the rest but white space.

    def __len__(self) -> int:
        return len(self.letters)


def _foreign_lines(text: str) -> list[Left]:
    """The lines of another language, with any Japanese words that they quote."""

    def is_foreign(line: str) -> bool:
        foreign = len(_FOREIGN_LETTER.findall(line))
        return foreign >= 8 and foreign > len(_JAPANESE_LETTER.findall(line)) and " " in line

    lines = _LINE.finditer(text) if _FOREIGN_LETTER.search(text) else ()
    return [Left(line.start(), line.end(), OTHER_LANGUAGE) for line in lines if is_foreign(line[0])]


class _Scanner:
    def __init__(self) -> None:
        self.letters: list[str] = []
        self.flags: list[int] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.gaps, self.after, self.before = [0], [0], [0]
        self.signs: list[tuple[int, int]] = []
        self.left: list[Left] = []
        self.ruby_base: int | None = None  # This is the first letter after ｜.

    def scan(self, text: str, start: int, end: int) -> None:
        for token in _TOKEN.finditer(text, start, end):
            kind, found = token.lastgroup, token[0]
            if kind == "run":
                self.add_run(found, token.start())
            elif kind == "gaiji":
                self.add_letter(LOST_LETTER, False, *token.span())
            elif kind == "element":
                self.add_element(text, *token.span())
            elif kind == "note":
                self.add_note(found, *token.span())
            elif kind == "unread":
                self.before[-1] = token.end()
                self.left.append(Left(token.start(), token.end(), MARKUP))
            elif letter := plain_letter(found.replace("\r", "").replace("\n", "") or found):
                if found[0] in _NEVER_FIRST:
                    self.gaps[-1] |= SEALED
                self.add_letter(*letter, *token.span())
            else:
                self.add_other(found, *token.span())

    def add_run(self, run: str, start: int) -> None:
        """What `add_letter` would do for each character."""
        letters, voiced = zip(*map(plain_letter, run), strict=True)
        self.letters += letters
        self.flags += map((0, VOICED).__getitem__, voiced)
        self.starts += range(start, start + len(run))
        self.gaps += [0] * len(run)
        for offsets in (self.ends, self.after, self.before):
            offsets += range(start + 1, start + len(run) + 1)

    def add_element(self, text: str, start: int, end: int) -> None:
        """Markup around running text. That text is read, and marks go outside the markup."""
        first = len(self.letters)
        after, before = self.after[-1], self.before[-1]
        base_start, base_end = koji_base(text, start, end)
        self.left.append(Left(start, base_start, MARKUP))
        self.scan(text, base_start, base_end)
        self.left.append(Left(base_end, end, MARKUP))
        self.seal(first)
        self.after[first], self.before[first] = after, before
        self.after[-1] = self.before[-1] = end

    def add_letter(self, plain: str, voiced: bool, start: int, end: int) -> None:
        flags = VOICED * voiced
        if plain == REPEAT_KANA and self.letters:
            plain, flags = self.letters[-1], flags | REPEATED
        if plain == LOST_LETTER and self.letters[-1:] == [LOST_LETTER]:
            self.gaps[-1] |= SEALED
        self.letters.append(plain)
        self.flags.append(flags)
        self.starts.append(start)
        self.ends.append(end)
        self.gaps.append(0)
        self.after.append(end)
        self.before.append(end)

    def add_note(self, note: str, start: int, end: int) -> None:
        count = len(self.letters)
        on_text = _NOTE_ON_TEXT.match(note)
        is_ruby = _RUBY.fullmatch(note) is not None
        is_markup = note.startswith(("［＃", "<")) or note[0] not in "《（(【［[〈〔"
        self.left.append(Left(start, end, RUBY if is_ruby else MARKUP if is_markup else A_NOTE))
        if on_text:
            self.seal(count - len(on_text[1]))
        elif is_ruby and self.ruby_base is not None:
            self.seal(self.ruby_base)
        elif is_ruby:
            self.seal(count - len(_RUBY_BASE.match("".join(self.letters[-len(note) :]))[0]))
        if is_ruby:
            self.ruby_base = None
        if (note.startswith("［＃") and "見出" in note) or _READ_BACKWARDS.match(note):
            self.gaps[-1] |= SEALED
        if not self.gaps[-1] & MARKS and (is_ruby or on_text or (start == self.after[-1] and note[0] not in "【〔<")):
            self.after[-1] = end
        self.before[-1] = end

    def seal(self, first_letter: int) -> None:
        """Keep marks out from between the letters that a note describes."""
        for gap in range(max(first_letter, 0, len(self.letters) - MAX_NOTE) + 1, len(self.letters)):
            self.gaps[gap] |= SEALED

    def add_other(self, grapheme: str, start: int, end: int) -> None:
        char = grapheme[0]
        kind = MARK_FLAGS.get(char, 0)
        if char.isascii() and start != self.after[-1]:
            kind &= SEPARATED  # It may be the dot of a number.
        self.gaps[-1] |= kind
        if kind == STOP:
            self.after[-1] = end  # A closing bracket goes after a stop that is already there.
        if char == "｜":
            self.ruby_base = len(self.letters)
            return
        if kind or not char.isalnum():
            self.before[-1] = end
        if char.isprintable() and char != " ":
            self.signs.append((start, end))


def read(text: str) -> Reading:
    scanner, foreign = _Scanner(), _foreign_lines(text)
    scanner.scan(apply_edits(text, (Edit(start, end, " " * (end - start)) for start, end, _ in foreign)), 0, len(text))
    flags, starts, ends, gaps, after, before = (
        np.array(values, dtype=np.int64)
        for values in (scanner.flags, scanner.starts, scanner.ends, scanner.gaps, scanner.after, scanner.before)
    )
    letters, left = "".join(scanner.letters), sorted(foreign + scanner.left)
    for number in _NUMBER_OR_DATE.finditer(letters):
        gaps[number.start() + 1 : number.end()] |= SEALED
    return Reading(letters, flags | gaps[1:] & MARKS, starts, ends, gaps, after, before, scanner.signs, left)
