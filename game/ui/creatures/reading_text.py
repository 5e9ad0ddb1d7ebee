"""What the screen says of how a creature was read."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.fight.state.fighter import Fighter
from game.fight.state.left_out import HEADING, left_out_of
from game.fight.state.scene import PARTY, Role, Scene
from game.files.collection.kept import Kept
from game.files.collection.rewriting import assumptions
from game.street.street import Street
from game.ui.kit.rows import Row, Section
from game.ui.kit.theme import HINDER, SOFT
from game.ui.kit.wording import capital, signed
from game.ui.play import sheet_text
from rules.d20.creature import ABILITIES
from rules.rulebook import standard_rules

_NOWHERE = Street(1, 1, np.zeros(1, np.uint8))


class Figure(NamedTuple):
    """A value that can be corrected, by its `key` in a creature file."""

    key: str
    label: str
    show: Callable[[Fighter], object]
    width: float = 1


def _armour(key: str, label: str, name: str) -> Figure:
    return Figure(key, label, lambda who: sheet_text.armour(who)[name][1])


def _save(key: str, label: str) -> Figure:
    def show(who: Fighter) -> str:
        printed = who.creature.printed_saves
        return signed(printed[key]) if key in printed else ""

    return Figure(key, label, show)


def _ability(key: str) -> Figure:
    return Figure(key, key[:3].capitalize(), lambda who: getattr(who.creature, key))


FIGURES = (
    (
        Figure("hp", "HP", lambda who: who.creature.hp),
        _armour("ac", "AC", "AC"),
        _armour("touch_ac", "Touch", "Touch"),
        _armour("flat_footed_ac", "Flat", "Flat-footed"),
        Figure("initiative", "Init", lambda who: signed(who.creature.initiative)),
        Figure("speed", "Speed", lambda who: who.creature.speed),
        _save("fortitude", "Fort"),
        _save("reflex", "Ref"),
        _save("will", "Will"),
    ),
    (
        *map(_ability, ABILITIES),
        Figure("attack", "Attack", lambda who: signed(who.creature.melee.attack)),
        Figure("damage", "Damage", lambda who: who.creature.melee.damage, 2),
    ),
)
"""In their rows."""


class Reading(NamedTuple):
    kind: str
    figures: dict[str, str]  # by key
    caveats: list[Section]
    sections: list[Section]


@lru_cache(maxsize=8)
def reading_of(kept: Kept) -> Reading:
    role, library = Role(kept.name, kept.creature, PARTY, 0), kept.library
    scene = Scene(
        "", _NOWHERE, standard_rules(), (role,), (), library.powers, effects=library.effects
    )
    who = Fighter.cast(scene, 0, role, kept.name, 0)
    left_out = ", ".join(left_out_of(kept.creature, library.powers))
    caveats = {
        HEADING: (Row(capital(left_out), colour=HINDER),) * bool(left_out),
        "Assumed": tuple(Row(_in_words(note), colour=SOFT) for note in assumptions(kept)),
    }
    return Reading(
        sheet_text.kind_of(who),
        {figure.key: str(figure.show(who)) for row in FIGURES for figure in row},
        [Section(name, rows) for name, rows in caveats.items() if rows],
        sheet_text.on_paper(scene, who),
    )


def _in_words(note: str) -> str:
    """An assumption, with words for any key of the creature's file that it begins with."""
    key, equals, rest = note.partition(" = ")
    if not (equals and key.isidentifier()):
        return capital(note)
    return capital(f"{key.replace('_ac', ' AC').replace('_', ' ')} {rest}")
