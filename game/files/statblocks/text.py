"""Undoes what PDFs and web pages do to text."""

import re
import unicodedata

_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u200b\u200c\u200d\ufeff*_#", "")
    | {"\u00d7": "x", "\u2044": "/", "\u2019": "'", "|": "\t", "\f": "\n"}
)
_REPAIRS = [
    (r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", ""),
    (r"\u00ad(?: *+\n)?", ""),  # a soft hyphen
    (r"(?m)^[-:\t ]*?-{3}[-:\t ]*+$", ""),  # a rule under a heading
    (r"(?<=f[il]) (?=[a-z])", ""),  # the space left after a ligature
    (r"(?i)\b(half|flat|low|two|spell|st|nd|rd|th)- *+\n *+", r"\1-"),
    (r"(?<=[A-Za-z])- *+\n *+(?=[a-z])", ""),
    (r"(?<=[\d)]/)\n|(?<=\d[-+])\n(?=\d)|(?<=\d)\n(?=/)", ""),
    (r"(?:(?<=\+)|(?<=[\w)] -)) *+\n(?=\d)|(?<=[-+]) (?=\d)", ""),
    (r"\b(Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal) *+\n", r"\1 "),
    (r"\b(Monstrous|Magical) *+\n", r"\1 "),
    (r"\bCR *+\n(?=\d)", "CR "),
    (r"(?<=\d)D(?=\d)", "d"),
    (r"(\dd\d++)[ \n](?=[-+]\d)", r"\1"),
]


def tidy(text: str) -> str:
    """`text` with plain signs and whole words. Tabs and line breaks stay, to part columns."""
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = re.sub(r"([ \t\n])\1{4,}", r"\1\1\1\1", text)
    for damage, repair in _REPAIRS:
        text = re.sub(damage, repair, text)
    return text


def one_line(text: str) -> str:
    return " ".join(text.split()).strip(" ;,:")
