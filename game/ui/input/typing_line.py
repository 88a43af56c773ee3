"""A line of text being typed."""

from typing import NamedTuple

from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n
from game.ui.input.events import Command, Composing, Direction, Editing, Input, Pasted, Typed
from game.ui.system import clipboard
from game.ui.text.letters import is_latin, letters, pattern, stops, word_spans

LONGEST_LETTER = 12
"""In characters. The longest emoji has ten."""
_BREAKS = r"[\t-\r\x85\u2028\u2029]+"
_LINE_END = r"\r\n|[\r\n]"
_UNSEEN = (
    r"[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]"
    # Persian, the Indian scripts and emoji are spelt with these.
    r"--[\p{Join_Control}\p{Variation_Selector}\U000e0020-\U000e007f]]"
)
_BACKWARDS = (Direction.LEFT, Command.HOME, Command.ERASE)


class Shown(NamedTuple):
    """What a field shows. `marked` is the selection or, while `composing`, the unfinished word."""

    text: str
    caret: int
    marked: tuple[int, int]
    composing: bool = False


class TypingLine:
    """`limit` counts characters or, `by_letter`, what a reader sees as one.

    `complaint` says what was left out or changed, and lasts until the next key. The selection runs from
    `anchor` to `caret`. A word being composed is no part of `text` until the input method types it.
    Only a `multiline` one keeps line breaks.
    """

    def __init__(
        self, limit: int, text: str = "", *, by_letter: bool = False, multiline: bool = False
    ) -> None:
        self.limit = limit
        self.text = text
        self.caret = self.anchor = len(text)
        self.complaint = ""
        self.scroll = 0
        """The first character on show, where there is no room for all."""
        self._composing = Composing("")
        self._by_letter, self._multiline = by_letter, multiline

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def shown(self) -> Shown:
        (start, end), word = self.selection, self._composing.text
        if not word:
            return Shown(self.text, self.caret, (start, end))
        text = self.text[:start] + word + self.text[end:]
        return Shown(text, start + self._composing.caret, (start, start + len(word)), composing=True)

    def hear(self, heard: Input) -> bool:
        """Edits the line. False if the input means nothing to it."""
        was_composing, self._composing = self._composing, Composing("")
        start, end = self.selection
        self.complaint = ""
        match heard:
            case Composing(text, caret):
                word = "".join(filter(str.isprintable, text))[: self.limit * LONGEST_LETTER]
                self._composing = Composing(word, caret if 0 <= caret <= len(word) else len(word))
            case Pasted(text) if not text.strip("\r\n"):
                self.complaint = tr("There is no text to paste.")
            case Pasted(text):
                self._replace(start, end, text.strip("\r\n"))
            case Typed(text):
                self._replace(start, end, text)
            case _ if was_composing.text:
                # The Enter that picks a word must not also give the answer.
                self._composing = Composing("") if heard is Command.BACK else was_composing
            case Command.SELECT_ALL:
                self.anchor, self.caret = 0, len(self.text)
            case Command.COPY | Command.CUT:
                if start < end and clipboard.put(self.text[start:end]) and heard is Command.CUT:
                    self._replace(start, end, "")
            case Editing():
                return self._edit(heard)
            case Command() | Direction():
                return self._edit(Editing(heard))
            case _:
                return False
        return True

    def point(self, place: int, clicks: int = 1, *, selecting: bool = False) -> None:
        """One click places the caret, two select a word, and three the whole line."""
        self._composing = Composing("")
        self.caret = max(stop for stop in stops(self.text) if stop <= place)
        if clicks > 1:
            words = (span for span in word_spans(self.text) if clicks == 2 and self.caret <= span[1])
            self.anchor, self.caret = next(words, (0, len(self.text)))
        elif not selecting:
            self.anchor = self.caret

    def _edit(self, edit: Editing) -> bool:
        (start, end), to = self.selection, self._reach(edit)
        if edit.key in (Command.ERASE, Command.DELETE):
            self._replace(*((start, end) if start < end else (min(to, start), max(to, end))), "")
            return True
        if edit.key not in (Direction.LEFT, Direction.RIGHT, Command.HOME, Command.END):
            return False
        if isinstance(edit.key, Direction) and not (edit.selecting or edit.by_word):
            if start < end:
                to = start if edit.key is Direction.LEFT else end
            elif to == self.caret:
                return False
        self.point(to, selecting=edit.selecting)
        return True

    def _reach(self, edit: Editing) -> int:
        """Where a key would take the caret."""
        backwards = edit.key in _BACKWARDS
        if edit.key in (Command.HOME, Command.END):
            places = []
        elif edit.by_word:
            places = [start if backwards else end for start, end in word_spans(self.text)]
        else:
            places = stops(self.text)
        if backwards:
            return max((place for place in places if place < self.caret), default=0)
        return min((place for place in places if place > self.caret), default=len(self.text))

    def _replace(self, start: int, end: int, text: str) -> None:
        after = self.text[end:]
        before = self._extended(self.text[:start], text, after)
        self.text = before + after
        # An edit can join the letters on either side of the caret into one.
        self.caret = self.anchor = next(stop for stop in stops(self.text) if stop >= len(before))

    def _extended(self, before: str, text: str, after: str) -> str:
        """`before`, with as many whole letters of `text` as may be added."""
        for letter in letters(self._cleaned(text)[: (self.limit + 1) * LONGEST_LETTER]):
            line = letters(before + letter + after)
            if max(map(len, line)) > LONGEST_LETTER:
                self.complaint = tr("One letter cannot carry so many marks. The rest was left out.")
                break
            if (len(line) if self._by_letter else sum(map(len, line))) > self.limit:
                self.complaint = self._no_room()
                break
            before += letter
        return before

    def _no_room(self) -> str:
        if self._by_letter:
            return tr_n(
                "There is room for only {count} letter. The rest was left out.",
                "There is room for only {count} letters. The rest was left out.",
                self.limit,
            )
        return tr_n(
            "There is room for only {count} character. The rest was left out.",
            "There is room for only {count} characters. The rest was left out.",
            self.limit,
        )

    def _cleaned(self, text: str) -> str:
        lines = pattern(_LINE_END).split(text) if self._multiline else [text]
        return "\n".join(map(self._cleaned_line, lines))

    def _cleaned_line(self, text: str) -> str:
        if is_latin(text) and text.isprintable():
            return text
        text, breaks = pattern(_BREAKS).subn(" ", text)
        text, unseen = pattern(_UNSEEN).subn("", text)
        self.complaint = sentences(
            tr("Line breaks and tabs became spaces.") if breaks else "",
            tr("Invisible characters were left out.") if unseen else "",
        )
        return text
