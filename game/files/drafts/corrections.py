"""Brings a draft's fighters up to date with the user's library, and adds nobody twice."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.files.collection.rewriting import rekeyed
from game.files.content.creature_tables import creature_table
from game.files.drafts import fighters
from game.files.drafts.draft import Draft
from game.files.drafts.reading import Reading
from game.files.drafts.recruits import Recruit, own_creatures
from game.files.forms.spelling import respelt


class Intake(NamedTuple):
    """What some creatures from the library mean for a draft."""

    corrected: Mapping[str, Recruit]  # by the template whose place each takes
    new: Sequence[Recruit] = ()
    unchanged: Sequence[Recruit] = ()  # who are on the side already


def of_paste(reading: Reading, pasted: Sequence[Recruit], side: str) -> Intake:
    """Sort those who are `pasted` for `side` by whether, and as what, they are on it already."""
    there = _fielded(reading, side)
    pairs = [(own, one) for own in there for one in pasted if own.name == one.name]
    corrected = {own.template: one for own, one in pairs if not _is_copy(own, one)}
    known, changed = {own.name for own in there}, {one.name for one in corrected.values()}
    new = [one for one in pasted if one.name not in known]
    return Intake(corrected, new, [one for one in pasted if one.name in known - changed])


def of_library(reading: Reading, before: Sequence[Recruit], after: Sequence[Recruit]) -> Intake:
    """The corrections for fighters who are copies of what the library had `before`."""
    now = {one.template: one for one in after}
    pairs = [(old, now[old.template]) for old in before if old.template in now]
    edited = [(old, new) for old, new in pairs if old[:3] != new[:3]]
    return Intake(
        {
            own.template: new
            for own in (_fielded(reading) if edited else ())
            for old, new in edited
            if _is_copy(own, old) and not _is_copy(own, new)
        }
    )


def take_in(draft: Draft, intake: Intake, side: str) -> None:
    """Make the corrections and put the new on `side`, as one step."""
    if intake.corrected:
        fighters.correct(draft, intake.corrected)
    if intake.new:
        fighters.add(draft, intake.new, side, amend=bool(intake.corrected))


def _fielded(reading: Reading, side: str | None = None) -> list[Recruit]:
    """The scenario's own creatures that its fighters, or those of `side`, are made from."""
    own = {one.template: one for one in own_creatures(reading)}
    forms = (one for one in reading.form.fighter if side in (None, one.side))
    used = {respelt(one.template, own) for one in forms if one.template}
    return [one for template, one in own.items() if template in used]


def _is_copy(own: Recruit, original: Recruit) -> bool:
    if own.name != original.name or original.kept is None:
        return False
    copied = rekeyed(original.kept, own.template).creature
    alike = creature_table(copied) == creature_table(own.creature)
    return alike and copied.token == own.creature.token
