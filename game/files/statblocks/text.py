"""Undoes what PDFs and web pages do to text."""

import html
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from game.files.errors import FileError
from game.files.forms.form import read_bytes
from game.files.forms.quantities import METRES_A_SQUARE

# Left to choose among every code page, the library takes a short Western text for an Eastern one.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]

_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u200b\u200c\u200d\ufeff*_#\\\u2020\u2021", "")
    | {"\u00d7": "x", "\u2044": "/", "\u2019": "'", "|": "\t", "\f": "\n"}
)
_MARKUP = [
    (r"\r\n?", "\n"),
    (r"\x1b\[[\d;]{0,20}m", ""),  # a terminal's colours
    (r"<sup>[^<>]{0,20}</sup>", ""),
    (r"(</t[dh]>\s*+<td[^<>]{0,200}+>)\s*+(?=</td>)", r"\1-"),  # a blank cell keeps its place
    (r"\s*+</t[dh]>\s*+(?=<t[dh])", "\t"),
    (r"</(?:tr|p|div|h\d|caption)>", "\n"),
    (r"<br ?/?>", " "),
    (r"</?[a-z][a-z\d]*+(?: [^<>]{0,200})?>", ""),
    (r"\[([^\[\]]{1,80})\]\([^()\s]{1,300}\)", r"\1"),  # a link
    (r"(?<=[/ ])\*(?=[2-4][,)])", "x"),  # a critical's multiplier, typed with a star
]
_REPAIRS = [
    (r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", ""),
    (r"\u00ad(?: *+\n)?", ""),  # a soft hyphen
    (r"(?m)^[-:\t ]*?-{3}[-:\t ]*+$", ""),  # a rule under a heading
    (r"(?m)^[ >]++| ++$", ""),
    (r"(?m)^(?:[\u00b7\u2022\u25aa\u25e6] *+|- ++(?=[A-Z]|hp\b|\d[snrt(/-]|0 ))", ""),  # a bullet
    (r"(?<=\() ++|(?<=[\w.)]) ++(?=[,;:)])", ""),
    (r"(?<=\S) / (?=\S)", "/"),
    (r"(?<=f[il]) (?=[a-z])", ""),  # the space left after a ligature
    (r"(?i)(\b(?:half|flat|low|two|spell|mind|will|day)|\d(?:st|nd|rd|th)?)(-++)\n", r"\1\2"),
    (r"(?<=[A-Za-z])-\n(?=[a-z])", ""),
    (r"(?<=[a-z]-)\n(?=[A-Z][a-z])", ""),
    (r"(?<=[\d)]/)\n|(?<=\d[-+])\n(?=\d)|(?<=\d)\n(?=/)", ""),
    (r"(?:(?<=\+)|(?<=[\w)] -))\n(?=\d)|(?<=[-+]) (?=\d)", ""),
    (r"\b(Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\n", r"\1 "),
    (r"\b(Monstrous|Magical)\n", r"\1 "),
    (r"\bCR\n(?=\d)", "CR "),
    (r"(?<=\d)D(?=\d)", "d"),
    # A space that was lost where italics began.
    (r"(\) (?:or(?!c\b)|and)|\b(?:Gear|Melee|Ranged))(?=[a-z]{3}|\+\d [a-z])", r"\1 "),
    (r"(\dd\d++)[ \n](?=[-+]\d)", r"\1"),
    (r"(?<![\d,])(\d{1,3}),(?=\d{3}\b)", r"\1"),  # thousands
    (r"(?<=[(\s]\d)[. ](?=\d{3} ?hp\b)|(?<=\bhp \d)[. ](?=\d{3}\b)", ""),
]
_SIDE_BY_SIDE = re.compile(r"hp ?\).{1,80}hp ?\)", re.I)
_METRES = re.compile(r"(?<![\d.,])(\d{1,3}(?:[.,]\d)?) ?(?:m|met(?:er|re)s?)\b")


def read_pasted(path: Path) -> str:
    decoded = from_bytes(read_bytes(path), cp_isolation=ENCODINGS).best()
    if decoded is None:
        raise FileError(path, "it is not plain text. Save it again as text, in UTF-8.")
    return str(decoded)


def tidy(text: str) -> str:
    """`text` with plain signs, whole words and feet. Tabs and line breaks stay, to part columns."""
    text = re.sub(r"([ \t\n])\1{4,}", r"\1\1\1\1", text)
    for markup, meaning in _MARKUP:
        text = re.sub(markup, meaning, text)
    text = unicodedata.normalize("NFKC", html.unescape(text)).translate(_SIGNS)
    text = re.sub(r"([ \t\n])\1{4,}", r"\1\1\1\1", text)
    if _SIDE_BY_SIDE.search(text):  # whose columns may have only spaces between them
        text = re.sub(r"(?<=\S) {3,}(?=\S)", "\t", text)
    else:
        text = re.sub(" {2,}", " ", text)
    for damage, repair in _REPAIRS:
        text = re.sub(damage, repair, text)
    return _METRES.sub(_in_feet, text)


def _in_feet(metres: re.Match[str]) -> str:
    return f"{5 * round(float(metres[1].replace(',', '.')) / METRES_A_SQUARE)} ft"


def one_line(text: str) -> str:
    return " ".join(text.split()).strip(" ;,:")


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """The parts of `text` between matches of the pattern `separator`, but for those in brackets."""
    parts, start, depth = [], 0, 0
    for found in re.finditer(rf"[(\[]|[)\]]|{separator}", text):
        if found[0] in ("(", "[", ")", "]"):
            depth = depth + 1 if found[0] in "([" else max(0, depth - 1)
        elif not depth:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]


def without_brackets(text: str) -> str:
    return one_line(re.sub(r"\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\]", " ", text))


def first_sentence(text: str) -> str:
    """`text` up to where a list has ended and some prose begins."""
    paragraph = one_line(text.strip().partition("\n\n")[0])
    return split_outside_brackets(paragraph, r"(?<!\bft)(?<!\bvs)\.(?: (?=[A-Z])|$)")[0]


def singular(words: str) -> str:
    """`words` in the singular: `claws` is `claw`, `hooves` is `hoof` and `elves` is `elf`."""
    for plural, one in ("knives$", "knife"), (r"(?<=[lro])ves$", "f"), (r"(?<=[cs]h)es$", ""):
        if re.search(plural, words):
            return re.sub(plural, one, words)
    return re.sub(r"(?<![su])s$", "", words)


def number(pattern: str, text: str) -> int | None:
    """The number in the first group of `pattern` that matches in `text`, whatever its case."""
    found = re.search(pattern, text, re.I)
    return int(next(filter(None, found.groups()))) if found else None
