"""The commands worth offering, by what they are aimed at. Some may still be refused."""

from game.fight.actions import ACTIONS
from game.fight.awareness import known_to
from game.fight.command import Command
from game.fight.engine import refusal
from game.fight.state import Fight
from game.street.street import Square


def on_himself(fight: Fight, *, furtive: bool = False) -> list[Command]:
    return [each for action in ACTIONS for each in action.on_himself(fight, furtive)]


def on_person(fight: Fight, target: int, *, furtive: bool = False) -> list[Command]:
    return [each for action in ACTIONS for each in action.on_person(fight, target, furtive)]


def on_square(fight: Fight, square: Square, *, furtive: bool = False) -> list[Command]:
    return [each for action in ACTIONS for each in action.on_square(fight, square, furtive)]


def people_near(fight: Fight) -> list[int]:
    """Every fighter whom he knows of, and the townsfolk beside him."""
    actor = fight.actor
    beside = [fight.on(square) for square in fight.layout.within(actor.at, 5)]
    people = {*fight.fighters, *(person for person in beside if person is not None)} - {actor.id}
    return [
        person for person in sorted(people) if known_to(fight, actor.side, fight.person(person))
    ]


def allowed(fight: Fight, commands: list[Command]) -> list[Command]:
    return [command for command in commands if refusal(fight, command) is None]
