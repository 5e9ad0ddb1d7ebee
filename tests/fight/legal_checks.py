"""Whether `legal_actions` lists all that the engine accepts, and nothing else."""

from msgspec.structs import replace

from game.fight import actions as do
from game.fight.engine import refusal
from game.fight.legal import LegalActions, legal_actions
from game.fight.state.parts import Request

SKILLS = None, None, "diplomacy", "intimidate", "bluff", "perform", "hide", "knitting"
MOST_AIMS = 12
"""So many people, and so many squares, of each group are tried. The rest wait for another look."""


def any_listed(survey, choice, luck):
    """One command of a group, more often than not aimed at a fighter if it can be."""
    form, fight = luck.choice(choice.forms), survey.fight
    fighters = [person for person in choice.people if fight.person(person).active]
    if choice.people and (not choice.squares or luck.random() < 0.6):
        people = fighters if fighters and luck.random() < 0.6 else choice.people
        return form.on_person(fight, luck.choice(people))
    return form.on_square(survey, luck.choice(choice.squares)) if choice.squares else form


def any_command(fight, luck, kind):
    """A command of one `kind`, made from its fields alone, with no help from the engine."""
    fields = [name for name in kind.__struct_fields__ if name != "notes"]
    values = {name: _ANY[name](fight, luck) for name in fields}
    if kind in (do.OpportunityAttack, do.ReadiedAttack):
        values["nonlethal"] = bool(values["nonlethal"])
    if kind is do.Use:
        values |= luck.choice([{"target": None}, {"square": None}] * 3 + [_NO_AIM, {}])
    return kind(**values)


def check_legal_actions(fight, luck, tries=4):
    """Try some of each listed group, and `tries` commands of each kind that are made blindly."""
    legal = legal_actions(fight)
    assert legal.choices, "there is nothing to do"
    some = LegalActions(legal.survey, tuple(_thinned(choice, luck) for choice in legal.choices))
    for command in some:
        assert (reason := refusal(fight, command)) is None, f"{command} is listed, but: {reason}"
        assert command in legal, f"{command} is listed, but not found in the list"
    for kind in (*do.ACTIONS, *[do.Use] * 5, do.Move, do.Charge):
        for command in {any_command(fight, luck, kind): 0 for _ in range(tries)}:
            reason = refusal(fight, command)
            assert (command in legal) == (reason is None), f"{command}: {reason or 'accepted'}"


def _thinned(choice, luck):
    people, squares = (
        luck.sample(list(aims), min(len(aims), MOST_AIMS))
        for aims in (choice.people, choice.squares)
    )
    return replace(choice, people=people, squares=squares)


def _any_person(fight, luck):
    feet = 15 if fight.reach_varies else 5
    beside = [fight.on(square) for square in fight.layout.within(fight.decider.at, feet)]
    near = [fight.decider.id, *(person for person in beside if person is not None)]
    anyone = range(-2, len(fight.crowd.at) + 2)
    return luck.choice(luck.choice([near, list(fight.fighters), list(fight.fighters), anyone]))


def _any_square(fight, luck):
    squares = len(fight.scene.street.terrain)
    if (lot := luck.random()) < 0.25:
        return luck.choice([-1, squares]) if lot < 0.05 else luck.randrange(squares)
    return luck.choice(fight.layout.within(fight.decider.at, luck.choice([5, 5, 30])))


def _any_path(fight, luck):
    """A straight line through whatever is there, a ramble, or a leap."""
    layout, path = fight.layout, [fight.decider.at]
    if (lot := luck.random()) < 0.15:
        return (_any_square(fight, luck),)
    if lot < 0.5:
        return tuple(layout.line(path[0], luck.choice(layout.within(path[0], 70))))
    for _ in range(luck.choice([0, 1, 2, 3, 6, 12])):
        path.append(luck.choice([*layout.steps[path[-1]]] or path))
    return tuple(path[1:])


def _any_power(fight, luck):
    own = [*fight.decider.creature.powers, *sorted(fight.decider.profile.grants)]
    return luck.choice(own if own and luck.random() < 0.8 else [*fight.scene.powers, "wish"])


def _one_of(*values):
    return lambda fight, luck: luck.choice(values)


_NO_AIM = {"target": None, "square": None}
_ANY = {
    "target": _any_person,
    "friend": _any_person,
    "square": _any_square,
    "to": _any_square,
    "path": _any_path,
    "power": _any_power,
    "weapon": _one_of("", "", "", "sap", "bow", "longsword"),
    "routine": _one_of(0, 0, 1, 5),
    "stance": _one_of("power attack", "fighting defensively", "rapid shot", "prone"),
    "rank": _one_of(1, 1, 0, 3, 50),
    "on": _one_of("approach", "attack", "spell", "dusk"),
    "option": _one_of("", "", "", "fire"),
    "others": _one_of(()),
    "door": lambda fight, luck: luck.randint(-1, len(fight.scene.street.doors)),
    "request": _one_of(*Request),
    "skill": _one_of(*SKILLS),
    "ends_turn": _one_of(False, False, True),
    "nonlethal": _one_of(False, True, None),
    **dict.fromkeys(
        ("furtive", "paralyse", "trip", "patient", "shields", "defensively"),
        _one_of(False, False, True),
    ),
}
