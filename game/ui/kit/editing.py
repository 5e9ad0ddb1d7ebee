"""The text in a field, with its caret, selection and undo. prompt_toolkit's buffer keeps them."""

import re
from contextlib import suppress

import pygame
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from game.ui.kit.shaping import LETTER

_LONGEST_LETTER = 32
"""The most characters that are looked at for one letter with its marks."""

_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def clipboard_text() -> str:
    """What has been copied, or nothing if that is not text."""
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


class Editor:
    def __init__(self, text: str, limit: int, *, multiline: bool) -> None:
        self.limit, self._multiline = limit, multiline
        self._buffer = Buffer(document=Document(self.cleaned(text)))
        self._typed_to: int | None = None  # where the last typing ended, to undo a word at once

    def cleaned(self, text: str) -> str:
        """`text` without what the field cannot hold."""
        text = _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text))
        return text if self._multiline else re.sub("[\n\t]", " ", text.strip("\n"))

    @property
    def text(self) -> str:
        return self._buffer.text

    @property
    def caret(self) -> int:
        return self._buffer.cursor_position

    @property
    def selection(self) -> tuple[int, int]:
        """From and to. With nothing selected, both are the caret."""
        return self._buffer.document.selection_range()

    def move(self, to: int, *, selecting: bool = False) -> None:
        if not selecting:
            self._buffer.exit_selection()
        elif not self._buffer.selection_state:
            self._buffer.start_selection()
        self._buffer.cursor_position = to

    def select(self, start: int, end: int) -> None:
        self.move(start)
        self.move(end, selecting=True)

    def select_word(self) -> None:
        before, after = self._buffer.document.find_boundaries_of_current_word()
        self.select(self.caret + before, self.caret + after)

    def beside(self, step: int, *, word: bool = False) -> int:
        """The place one letter, or one `word`, before the caret (`step` −1) or after it (1)."""
        text, caret, document = self.text, self.caret, self._buffer.document
        if word and step < 0:
            return caret + (document.find_previous_word_beginning() or -caret)
        if word:
            return caret + (document.find_next_word_ending(True) or len(text) - caret)
        if step < 0:
            letters = LETTER.findall(text[max(0, caret - _LONGEST_LETTER) : caret])[-1:]
        else:
            letters = LETTER.findall(text[caret : caret + _LONGEST_LETTER])[:1]
        return caret + step * len("".join(letters))

    def insert(self, text: str) -> bool:
        """Put `text` in place of the selection. With no room, do nothing and return false."""
        start, end = self.selection
        text = self.cleaned(text)
        if text and len(self.text) - (end - start) + len(text) > self.limit:
            return False
        if not (start == end == self._typed_to and len(text) == 1 and text.isalnum()):
            self._buffer.save_to_undo_stack()
        self._typed_to = start + len(text) if len(text) == 1 else None
        self._buffer.document = Document(
            self.text[:start] + text + self.text[end:], start + len(text)
        )
        self._buffer.exit_selection()
        return True

    def erase(self, step: int, *, word: bool = False) -> None:
        """Erase the selection, or else up to the place `beside` the caret."""
        start, end = self.selection
        if start == end:
            self.select(start, self.beside(step, word=word))
        self.insert("")

    def copy(self) -> None:
        start, end = self.selection
        if start < end:
            with suppress(pygame.error):
                pygame.scrap.put_text(self.text[start:end])

    def cut(self) -> None:
        self.copy()
        self.insert("")

    def undo(self) -> None:
        self._typed_to = None
        self._buffer.undo()

    def redo(self) -> None:
        self._typed_to = None
        self._buffer.redo()
