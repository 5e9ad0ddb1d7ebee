"""The game master's forms for a sheet's numbers and for the order of play."""

from collections.abc import Callable
from functools import partial

from game.fight import game_master
from game.fight.game_master.numbers import numbers_now
from game.fight.state.fighter import Fighter
from game.ui.kit.popups import Item
from game.ui.kit.searching import LongForm
from game.ui.kit.wording import capital
from game.ui.play.selection import Selection
from rules.dice import Dice


def change_numbers(selection: Selection, who: Fighter) -> Item:
    return Item("Change numbers…", partial(_open_numbers, selection, who))


def _open_numbers(selection: Selection, who: Fighter) -> None:
    numbers = list(numbers_now(selection.session.fight, who).values())

    def make(changed: dict[int, str]) -> game_master.SetNumbers:
        values: dict[str, int | Dice] = {}
        for place, typed in changed.items():
            number = numbers[place]
            is_dice = isinstance(number.value, Dice)
            values[number.key] = Dice.parse(typed) if is_dice else _whole(typed)
        return game_master.SetNumbers(who.id, values)

    form = LongForm(
        f"{who.name}'s numbers",
        "As on the sheet, before any effect. An ability moves the totals that rest on it. "
        "Uses are those that are left.",
        [(capital(number.name), str(number.value)) for number in numbers],
        partial(_submit, selection, make),
    )
    selection.host.open(form)


def set_initiative(selection: Selection) -> Item:
    return Item("Set initiative…", partial(_open_initiative, selection))


def _open_initiative(selection: Selection) -> None:
    order = [one for one in selection.session.fight.order if one.present and not one.dead]

    def make(changed: dict[int, str]) -> game_master.SetInitiative:
        return game_master.SetInitiative({order[at].id: _whole(n) for at, n in changed.items()})

    form = LongForm(
        "Initiative",
        "The highest goes first. Nobody gains or loses a turn.",
        [(one.name, str(one.initiative)) for one in order],
        partial(_submit, selection, make),
    )
    selection.host.open(form)


def _whole(typed: str) -> int:
    try:
        return int(typed.replace("−", "-"))
    except ValueError:
        raise ValueError(f"'{typed[:20]}' is not a whole number") from None


def _submit(
    selection: Selection,
    make: Callable[[dict[int, str]], game_master.Intervention],
    changed: dict[int, str],
) -> str | None:
    """Carry out what `make` reads from a long form's `changed` answers, or return why not."""
    try:
        intervention = make(changed)
    except ValueError as error:
        return f"{error}."
    return selection.session.intervene(intervention)
