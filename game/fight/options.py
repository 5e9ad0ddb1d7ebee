"""The commands worth offering in a menu, by what they are aimed at. Some may still be refused."""

from game.fight.actions import ACTIONS
from game.fight.actions.command import Command
from game.fight.actions.targeting import Survey
from game.fight.engine import refusal
from game.fight.perception.awareness import known_to
from game.fight.state.bodies import block_at
from game.fight.state.fight import Fight
from game.street.compass import SQUARE_FEET
from game.street.street import Square


def _offered(fight: Fight, furtive: bool) -> list[Command]:
    forms = [
        form for kind in ACTIONS if not kind.reaction for form in kind.forms(fight, fight.actor)
    ]
    return [form.quietly() if furtive else form for form in forms if form.in_menus()]


def on_himself(fight: Fight, *, furtive: bool = False) -> list[Command]:
    """What the actor might do to nobody else."""
    commands = (form.on_himself(fight) for form in _offered(fight, furtive))
    return [command for command in commands if command]


def on_person(fight: Fight, target: int, *, furtive: bool = False) -> list[Command]:
    forms = [form for form in _offered(fight, furtive) if form.fits_person(fight, target)]
    return [form.on_person(fight, target) for form in forms]


def on_square(fight: Fight, square: Square, *, furtive: bool = False) -> list[Command]:
    survey = Survey(fight)
    forms = [form for form in _offered(fight, furtive) if form.fits_square(survey, square)]
    return [form.on_square(survey, square) for form in forms]


def people_near(fight: Fight) -> list[int]:
    """Every fighter whom the actor knows of, and the townsfolk within his reach."""
    actor = fight.actor
    far = actor.profile.limits[1] // SQUARE_FEET
    beside = [fight.on(square) for square in fight.layout.margin(*block_at(fight, actor), far, far)]
    people = {*fight.fighters, *(person for person in beside if person is not None)} - {actor.id}
    return [
        person for person in sorted(people) if known_to(fight, actor.side, fight.person(person))
    ]


def allowed(fight: Fight, commands: list[Command]) -> list[Command]:
    return [command for command in commands if refusal(fight, command) is None]
