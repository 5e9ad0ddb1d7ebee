"""What a ward remembers of a character once a scene is over."""

from typing import NamedTuple

from rules.attitude import Ledger, Scores
from rules.dice import Check, Modifier, Roller
from rules.rulebook import MemoryRules, PerceptionRules


def stored(ledger: Ledger) -> Scores:
    """The deed points that outlast the scene. Those below 0 are dropped."""
    positive, negative = ledger.deed_points
    return Scores(max(0, positive), max(0, negative))


def is_baseline(rules: MemoryRules, standing: Scores, points: Scores) -> bool:
    """Whether `standing` and deed `points` will never fade, as a score is above 20."""
    return max(standing.plus(points)) > rules.baseline_above


def faded(rules: MemoryRules, standing: Scores, points: Scores, hours: float) -> Scores:
    """The deed points left after some hours. Standing never fades.

    >>> from rules.rulebook import standard_rules
    >>> faded(standard_rules().memory, Scores(), Scores(negative=20), hours=8)
    Scores(positive=0, negative=12)
    """
    if is_baseline(rules, standing, points):
        return points
    lost = int(hours) * rules.fade_per_hour
    return Scores(max(0, points.positive - lost), max(0, points.negative - lost))


def hours_to_fade(rules: MemoryRules, standing: Scores, points: Scores) -> int | None:
    """How many hours until deed `points` have faded away, or None if they never will."""
    if is_baseline(rules, standing, points) or not rules.fade_per_hour:
        return None
    return -(-max(0, *points) // rules.fade_per_hour)


def try_disguise(rules: PerceptionRules, roller: Roller, skill: int) -> tuple[Check, Check, bool]:
    """Roll Disguise against the mob's Spot, once a scene: both checks, and whether it holds."""
    return roller.opposed((Modifier("Disguise", skill),), (Modifier("the mob", rules.spot),))


def on_arrival(standing: Scores, points: Scores, *, recognised: bool) -> Ledger:
    """A character's ledger in a new scene. Unless `recognised`, he has his standing alone."""
    return Ledger(standing, points if recognised else Scores())


def on_leaving(ledger: Ledger, before: Scores, *, recognised: bool, captured: bool) -> Scores:
    """The deed points that the ward keeps, given those it held `before` the scene."""
    if recognised:
        return stored(ledger)
    # Capture unmasks him, and what he did in disguise joins his old record.
    return stored(Ledger(ledger.standing, before, ledger.entries)) if captured else before


def starting_points(own: Scores, held: Scores) -> Scores:
    """The greater of a scenario's `own` points and those `held` in a ledger, which include them."""
    return Scores(
        *(max(one, other) if other else one for one, other in zip(own, held, strict=True))
    )


class Visit(NamedTuple):
    """One character as he leaves a scene."""

    character: str
    ledger: Ledger  # his standing and deeds in the scene
    before: Scores = Scores()  # the deed points that he came with, recognised or not
    recognised: bool = True
    captured: bool = False

    def points_after(self, held: Scores) -> Scores:
        """His deed points, in a ward that `held` some which the scene may not have known of."""
        before = starting_points(self.before, held)
        remembered = self.ledger.remembered.plus(before.minus(self.before))
        ledger = Ledger(self.ledger.standing, remembered, self.ledger.entries)
        return on_leaving(ledger, before, recognised=self.recognised, captured=self.captured)
