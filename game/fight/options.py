"""The commands worth offering, by what they are aimed at. Some may still be refused."""

from game.fight import actions as do
from game.fight import reach
from game.fight.actions.moves import doors_at
from game.fight.awareness import known_to
from game.fight.command import Command
from game.fight.engine import refusal
from game.fight.fighter import Request
from game.fight.state import Fight
from game.street.street import Square
from rules.powers import AimedAt, Power


def powers(fight: Fight, *aims: AimedAt) -> list[Power]:
    """The spells and items that he has left: those with one of some aims, or else all."""
    actor = fight.actor
    left = [fight.scene.powers[name] for name in actor.creature.powers if actor.uses_left(name) > 0]
    return [power for power in left if power.aim in aims] if aims else left


def on_himself(fight: Fight, *, furtive: bool = False) -> list[Command]:
    actor, usable = fight.actor, powers(fight, AimedAt.SELF, AimedAt.PERSON)
    return [
        do.Hide(), do.Search(), do.Address(), do.Cow(), do.Denounce(), do.StandUp(), do.Escape(),
        do.LetGo(), do.Drink(), do.Leave(),
        *(do.UseDoor(door) for door in doors_at(fight, actor.at)),
        *(do.Use(power.name, actor.id, None, furtive) for power in usable),
        do.Surrender(), do.EndTurn(),
    ]  # fmt: skip


def on_person(fight: Fight, target: int, *, furtive: bool = False) -> list[Command]:
    aims = AimedAt.PERSON, AimedAt.SQUARE, AimedAt.CUP
    return [
        do.Strike(target, False, furtive), do.Strike(target, True, furtive),
        do.Shoot(target, furtive), do.Charge(target), do.CoupDeGrace(target, furtive),
        do.Study(target), do.Shove(target, False, furtive), do.Shove(target, True, furtive),
        do.Grapple(target), do.Pin(target), do.Manacle(target), do.Lead(target), do.Aid(target),
        do.Threaten(target),
        *([] if fight.person(target).named else [do.Elbow(fight.person(target).at)]),
        *(do.Talk(target, ask, None, patient) for ask in Request for patient in (False, True)),
        *(do.Use(power.name, target, None, furtive) for power in powers(fight, *aims)),
    ]  # fmt: skip


def on_square(fight: Fight, square: Square, *, furtive: bool = False) -> list[Command]:
    commands: list[Command] = [do.Step(square)]
    if path := reach.route(fight, square, reach.budget(fight, furtive=furtive)):
        commands += [do.Move(path, furtive), do.Withdraw(path)]
    return commands + [
        do.Use(power.name, None, square, furtive) for power in powers(fight, AimedAt.SQUARE)
    ]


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
