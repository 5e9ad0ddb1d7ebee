"""How a mob feels about one character: two separate scores, and the deeds that move them."""

from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple

from rules.rulebook import AttitudeRules
from rules.value import Record


class Scores(NamedTuple):
    """A mob can love and hate the same person."""

    positive: int = 0
    negative: int = 0

    def plus(self, other: "Scores") -> "Scores":
        return Scores(self.positive + other.positive, self.negative + other.negative)

    def minus(self, other: "Scores") -> "Scores":
        return Scores(self.positive - other.positive, self.negative - other.negative)


class Kinship(StrEnum):
    """How the mob's race stands to a character's."""

    SAME = "same"
    FRIENDLY = "friendly"
    NEUTRAL = "neutral"
    UNFRIENDLY = "unfriendly"
    MONSTROUS = "monstrous"


class Regard(StrEnum):
    SYMPATHETIC = "sympathetic"
    INDIFFERENT = "indifferent"
    OPPOSED = "opposed"
    LOATHED = "loathed"


class Deed(StrEnum):
    HURT = "hurt"
    VIOLENCE = "violence"
    MURDER = "murder"
    HELP = "help"
    GREAT_HELP = "great_help"
    SAVE_LIFE = "save_life"
    DISPLAY = "display"
    DIPLOMACY = "diplomacy"
    INTIMIDATE = "intimidate"


DEED_NAMES = {
    Deed.HURT: "Rough handling",
    Deed.VIOLENCE: "Violence",
    Deed.MURDER: "Killing",
    Deed.HELP: "Kindness",
    Deed.GREAT_HELP: "Great help",
    Deed.SAVE_LIFE: "Life-saving",
    Deed.DISPLAY: "A display of power",
    Deed.DIPLOMACY: "A speech",
    Deed.INTIMIDATE: "A threat",
}

ATTACKS = frozenset({Deed.VIOLENCE, Deed.MURDER})
HARMS = ATTACKS | {Deed.HURT}
HELPS = frozenset({Deed.HELP, Deed.GREAT_HELP, Deed.SAVE_LIFE})


def standing(rules: AttitudeRules, charisma_bonus: int, kinship: Kinship) -> Scores:
    return Scores(charisma_bonus + rules.race_positive[kinship], rules.race_negative[kinship])


def deed_points(rules: AttitudeRules, deed: Deed, regard: Regard) -> int:
    """What a harm or a help is worth, done to someone whom the mob regards so."""
    return rules.deeds[deed][regard]


def speech_points(rules: AttitudeRules, result: int) -> int:
    """What a Diplomacy or Intimidate result is worth. It never backfires."""
    return max(0, result - rules.speech_over) // rules.speech_step


def regard_for_attacker(attacker: Regard, victim: Regard) -> Regard:
    """How the mob regards someone after seeing him attack. Hitting back costs nothing."""
    provoked = victim in (Regard.OPPOSED, Regard.LOATHED)
    return Regard.OPPOSED if attacker is Regard.INDIFFERENT and not provoked else attacker


def regard_for_member(regard: Regard) -> Regard:
    """How the mob regards one of its own once he has joined a fight."""
    return Regard.OPPOSED if regard is Regard.INDIFFERENT else regard


def is_amends(deed: Deed, side: str, harmed_by: Container[str]) -> bool:
    """Whether `deed` only helps somebody whom the doer's own `side` harmed, which earns nothing."""
    return deed in HELPS and side in harmed_by


class Entry(NamedTuple):
    deed: Deed
    about: int | str | None  # the person it was done to, or the name of a display
    change: Scores


class Ledger(Record):
    """One character's scores in one scene.

    Per person only the gravest harm and the greatest help count, each display counts once, and
    so does the best speech of each kind.

    >>> from rules.rulebook import standard_rules
    >>> rules, ledger = standard_rules().attitude, Ledger()
    >>> for deed in Deed.VIOLENCE, Deed.VIOLENCE, Deed.MURDER:
    ...     _ = ledger.add(done_to(rules, deed, "the baker", Regard.INDIFFERENT))
    >>> ledger.scores
    Scores(positive=0, negative=40)
    """

    standing: Scores = Scores()
    remembered: Scores = Scores()  # deed points from before this scene
    entries: tuple[Entry, ...] = ()

    @property
    def scores(self) -> Scores:
        return self.standing.plus(self.deed_points)

    @property
    def deed_points(self) -> Scores:
        positive, negative = self.remembered
        for _, _, change in self.entries:
            positive, negative = positive + change.positive, negative + change.negative
        return Scores(positive, negative)

    def change_from(self, entry: Entry) -> Scores:
        """How far `entry` would move the scores, given what has already been counted."""
        rival = self._rival(entry)
        if rival is None:
            return entry.change
        if _weight(entry) <= _weight(rival):
            return Scores()
        return entry.change.minus(rival.change)

    def add(self, entry: Entry) -> Scores:
        """Count a deed, and return how far it moved the scores."""
        change = self.change_from(entry)
        if any(change):
            rival = self._rival(entry)
            self.entries = (*(old for old in self.entries if old is not rival), entry)
        return change

    def _rival(self, entry: Entry) -> Entry | None:
        """The entry that cannot count alongside this one."""
        alike = HARMS if entry.deed in HARMS else HELPS if entry.deed in HELPS else {entry.deed}
        for old in self.entries:
            if old.about == entry.about and old.deed in alike:
                return old
        return None


def _weight(entry: Entry) -> int:
    return abs(entry.change.positive) + abs(entry.change.negative)


def done_to(rules: AttitudeRules, deed: Deed, person: int | str, regard: Regard) -> Entry:
    points = deed_points(rules, deed, regard)
    return Entry(deed, person, Scores(negative=points) if deed in HARMS else Scores(points))


def display(rules: AttitudeRules, name: str) -> Entry:
    return Entry(Deed.DISPLAY, name, Scores(negative=rules.display))


def speech(rules: AttitudeRules, deed: Deed, result: int) -> Entry:
    points = speech_points(rules, result)
    return Entry(deed, None, Scores(points) if deed is Deed.DIPLOMACY else Scores(negative=-points))
