"""Writes a command so that it can be pasted into this system's shell."""

import re
import shlex
import sys
from collections.abc import Sequence

_PLAIN_ON_WINDOWS = re.compile(r"[\w./\\:=+-]+")
_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'[$`"“”„]')
_SINGLE_QUOTE = re.compile(r"['\u2018-\u201b]")


def shell_command(words: Sequence[str]) -> str:
    return " ".join(map(_windows_word if sys.platform == "win32" else shlex.quote, words))


def _windows_word(word: str) -> str:
    """`word` for both PowerShell and cmd, or for PowerShell where no spelling suits both.

    `subprocess.list2cmdline` quotes for neither shell: it leaves & and ( bare.
    """
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if _SPECIAL_IN_DOUBLE_QUOTES.search(word):
        return "'" + _SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
