"""From a menu or a form to an intervention."""

from collections.abc import Callable
from functools import partial

from game.fight import game_master
from game.ui.kit.fields import TextField
from game.ui.kit.popups import Form, Item
from game.ui.play.selection import Selection


def intervene(selection: Selection, intervention: game_master.Intervention) -> None:
    if reason := selection.session.intervene(intervention):
        selection.host.say(reason)


def ask(
    selection: Selection,
    title: str,
    about: str,
    answers: dict[str, object],
    make: Callable[..., game_master.Intervention],
) -> Item:
    """An item that opens a form. `make` takes the answers, and may raise `ValueError`."""

    def submit(typed: list[str]) -> str | None:
        try:
            intervention = make(*(answer.strip().replace("−", "-") for answer in typed))
        except ValueError:
            return "Write numbers in digits, such as 12."
        return selection.session.intervene(intervention)

    form = Form(
        title, about, [TextField(name, str(answer)) for name, answer in answers.items()], submit
    )
    return Item(f"{title}…", partial(selection.host.open, form))
