"""Builds a street, a scene or a fight from a few lines of ASCII.

    .  open      ,  difficult   #  wall     =  low cover   ~  water
    ^  roof      /  ladder      >  exit     !  lantern, lighting 10 ft
    |  +  :      open, with a wall, a shut door or a fence on its east side
    _            open, with a wall on its south side
    1 to 9       open, and the doorstep of a house with so many residents
    o  shopper   $  stallholder   &  beggar   *  child   %  dog

Capitals are the party, and other letters the "gang". Each is a `PLAIN` creature named by its
letter, and they act in alphabetical order, capitals first. A keyword named after a letter changes
that fighter: any field of `Role` or `Creature`, `template` for a bundled creature, or `on` for the
ground beneath him. `content` is TOML that defines more effects and powers. Other keywords are
fields of `Scene`. Townsfolk stand still until they learn of trouble.

>>> table = stage("Ab", b={"hp": 9})
>>> _ = table.play(do.Strike(table.b.id), dice=[10, 3])
>>> table.b.hp
6
"""

import tomllib
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path
from unittest.mock import patch

import numpy as np

from game.crowd.crowd import Crowd
from game.crowd.density import density_of
from game.crowd.people import NOWHERE, PERSON, Kind, Mood
from game.fight import actions as do
from game.fight import engine, game_master, setup
from game.fight.preview import preview
from game.fight.state.dice import FighterRoller
from game.fight.state.effects import detach
from game.fight.state.scene import PARTY, Role, Scene
from game.files.content.creatures import FEAT_KEYS
from game.files.content.library import LibraryForm, bundled_library
from game.files.content.townsfolk import MixForm, commoners
from game.files.forms.form import fill
from game.street.street import Door, Mark, MarkKind, Street, Terrain
from game.tactics.reacting import react
from rules.d20.creature import Creature, Weapon
from rules.dice import Dice, Roller
from rules.rulebook import standard_rules

SWORD = Weapon("sword", 0, Dice(1, 8))
DAGGER = Weapon("dagger", 0, Dice(1, 4), threat=19, light=True)
BOW = Weapon("bow", 0, Dice(1, 6), multiplier=3, range=30)
FISTS = Weapon("fists", 0, Dice(1, 3), nonlethal=True, light=True, unarmed=True)

PLAIN = Creature("plain", "guard", hp=20, ac=10, melee=SWORD, ranged=BOW, race="stranger")
"""Every bonus is 0 but his 1 Hit Die, and he has no standing with the mob."""

_TERRAIN = {
    ",": Terrain.DIFFICULT, "#": Terrain.WALL, "=": Terrain.LOW_COVER, "~": Terrain.WATER,
    "^": Terrain.ROOF, "/": Terrain.LADDER,
}  # fmt: skip
_FOLK = dict(zip("o$&*%", Kind, strict=False))
_ROLE_FIELDS = {field.name for field in fields(Role)}
PLAIN_FOLK = MixForm(trades="shopper", stallholders="stallholder")
_FOR_EVER = 30_000


@contextmanager
def scripted(faces):
    """Make `faces` the next dice, whoever rolls them. It gives the list of those not yet used.

    A face that a die lacks was meant for a bigger one, and waits for it.
    """
    left = list(faces)

    def loaded(kind):
        usual = kind.die

        def die(roller, sides):
            return left.pop(0) if left and left[0] <= sides else usual(roller, sides)

        return patch.object(kind, "die", die)

    with loaded(Roller), loaded(FighterRoller):
        yield left


class LoadedRoller:
    """Rolls `faces` and no others. Those not yet rolled are in `left`."""

    def __init__(self, *faces):
        self.left = list(faces)

    def die(self, sides):
        assert self.left[0] <= sides, f"a d{sides} cannot show {self.left[0]}"
        return self.left.pop(0)

    roll, check, opposed, oppose = Roller.roll, Roller.check, Roller.opposed, Roller.oppose


def _cells(picture):
    rows = picture.split()
    assert len({len(row) for row in rows}) == 1, "the rows differ in length"
    return "".join(rows), len(rows[0])


def _letters(cells):
    return sorted(cell for cell in cells if cell.isalpha() and cell not in _FOLK)


def street(picture, beneath=None):
    cells, width = _cells(picture)
    cells = [(beneath or {}).get(cell, cell) for cell in cells]

    def where(symbol):
        return [square for square, cell in enumerate(cells) if cell == symbol]

    marks = [Mark(MarkKind.LIGHT, "", (square,), radius=10) for square in where("!")]
    marks += [Mark(MarkKind.EXIT, "exit", tuple(where(">")))] if where(">") else []
    marks += [
        Mark(MarkKind.HOUSE, "", (square,), residents=int(cell))
        for square, cell in enumerate(cells)
        if cell.isdigit()
    ]
    return Street(
        width,
        len(cells) // width,
        np.array([_TERRAIN.get(cell, Terrain.OPEN) for cell in cells], np.uint8),
        frozenset([(at, at + 1) for at in where("|")] + [(at, at + width) for at in where("_")]),
        frozenset((at, at + 1) for at in where(":")),
        tuple(Door("door", ((at, at + 1),)) for at in where("+")),
        tuple(marks),
    )


def _role(letter, square, place, changes):
    changes = {key: value for key, value in changes.items() if key != "on"}
    template = changes.pop("template", None)
    creature = bundled_library().creature(template) if template else PLAIN
    role = {key: changes.pop(key) for key in _ROLE_FIELDS & set(changes)}
    keyed = {feat: int(changes.pop(key)) for key, feat in FEAT_KEYS.items() if key in changes}
    if keyed:
        feats = {**creature.feats, **changes.get("feats", {}), **keyed}
        changes["feats"] = {feat: rank for feat, rank in feats.items() if rank}
    # No die can bridge 20 points of initiative, so the order is certain.
    creature = replace(creature, **{"initiative": 1000 - 20 * place, **changes})
    side = PARTY if letter.isupper() else "gang"
    return Role(**{"name": letter, "creature": creature, "side": side, "at": square, **role})


def _library(content):
    path, library = Path("sketch.toml"), bundled_library()
    return (
        library.plus(fill(LibraryForm, tomllib.loads(content), path), path) if content else library
    )


def scene(picture, content="", **settings):
    """The scene alone, without the townsfolk who are drawn. `target` may be a letter."""
    cells, _ = _cells(picture)
    letters, library = _letters(cells), _library(content)
    parts = {letter: settings.pop(letter, {}) for letter in letters}
    roles = tuple(
        _role(letter, cells.index(letter), place, parts[letter])
        for place, letter in enumerate(letters)
    )
    if isinstance(settings.get("target"), str):
        settings["target"] = letters.index(settings["target"])
    ground = street(picture, {letter: part["on"] for letter, part in parts.items() if "on" in part})
    usual = {
        "rules": standard_rules(),
        "commoners": commoners(library, PLAIN_FOLK, Path(), "crowd"),
        "powers": library.powers,
        "effects": library.effects,
    }
    return Scene("sketch", ground, roles=roles, **usual | settings)


def _with_townsfolk(fight, picture, traits):
    drawn = [(at, _FOLK[cell]) for at, cell in enumerate(_cells(picture)[0]) if cell in _FOLK]
    homes = density_of(fight.scene.street).homes
    drawn += [(NOWHERE, Kind.SHOPPER)] * len(homes)
    folk = np.zeros(len(drawn), PERSON)
    folk["at"], folk["kind"] = [at for at, _ in drawn], [kind for _, kind in drawn]
    old = fight.crowd
    folk["role"], folk["leader"] = folk["kind"], len(old.people) + np.arange(len(folk))
    for column, values in {"nerve": 10, "goal": NOWHERE, "pause": _FOR_EVER, **traits}.items():
        folk[column] = values
    residents = folk[len(folk) - len(homes) :]
    residents["mood"], residents["goal"] = Mood.INDOORS, homes
    people = np.concatenate([old.people, folk], dtype=PERSON)
    fight.crowd = Crowd(old.rules, people, len(old.occupant), old.key, old.sight)
    return fight


def stage(picture, *, seed=0, folk=None, ready=True, dice=(), **settings):
    """A fight at its first decision.

    `folk` sets columns of `PERSON` for the townsfolk, in reading order. Unless `ready` is false,
    fighters are on their guard from the start. `dice` are the first to be rolled.
    """
    fight = _with_townsfolk(setup.set_scene(scene(picture, **settings), seed), picture, folk or {})
    with scripted(dice):
        setup.begin(fight)
    for fighter in fight.order if ready else ():
        detach(fight, fighter, "flat-footed")
        fighter.opportunities = fighter.profile.opportunities
    return Table(fight)


class Table:
    """A fight, its fighters by their letters, and every event so far in `log`."""

    def __init__(self, fight):
        self.fight = fight
        self.log = fight.take_events()

    def __getattr__(self, letter):
        for fighter in self.fight.fighters.values():
            if fighter.name == letter:
                return fighter
        raise AttributeError(letter)

    def at(self, column, row=0):
        return self.fight.scene.street.square(column, row)

    def path(self, *squares):
        return tuple(self.at(*square) for square in squares)

    def who(self, column, row=0):
        return self.fight.on(self.at(column, row))

    def type_in(self, fighter, **faces):
        """Have `fighter`'s next dice for each purpose show `faces`."""
        self.fight.typed = {**self.fight.typed, fighter.id: faces}

    def play(self, command, dice=(), *, reacting=True):
        """Carry out a command or an intervention, with `dice` as the first faces rolled.

        Tactics answer any attacks of opportunity, unless `reacting` is false.
        """
        act = (
            game_master.intervene if isinstance(command, game_master.Intervention) else engine.play
        )
        with scripted(dice) as left:
            happened = act(self.fight, command)
            while reacting and (reaction := react(self.fight)):
                happened += engine.play(self.fight, reaction)
        assert not left, f"dice were left over: {left}"
        self.log += happened
        return happened

    def refusal(self, command):
        return engine.refusal(self.fight, command)

    def preview(self, command):
        return preview(self.fight, command)

    def turn_of(self, fighter):
        """End turns, one at least, until it is his. Return what happened meanwhile."""
        happened = self.play(do.EndTurn())
        while self.fight.actor is not fighter:
            happened += self.play(do.EndTurn())
        return happened

    def wait_until(self, round_number):
        """End turns until a round has begun, or the fight is over."""
        while self.fight.round < round_number and not self.fight.outcome:
            self.play(do.EndTurn())

    def events(self, kind, **wanted):
        return only(self.log, kind, **wanted)


def only(happened, kind, **wanted):
    """The events of one kind whose fields have the wanted values."""
    return [
        event
        for event in happened
        if isinstance(event, kind) and all(getattr(event, key) == wanted[key] for key in wanted)
    ]


def turns_left(fighter):
    """The effects on `fighter` that will wear off, each with how many of his turns it has left."""
    return {one.name: one.turns_left for one in fighter.effects if one.turns_left is not None}
