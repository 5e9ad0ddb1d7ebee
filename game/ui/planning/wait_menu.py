"""The menu of things to wait for."""

from collections.abc import Iterator
from functools import partial

from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.ui.kit import rows
from game.ui.kit.percent import percent
from game.ui.kit.popups import Item
from game.ui.kit.wording import capital
from game.ui.planning import waits
from game.ui.planning.orders import Wait
from game.ui.planning.schedule import known_spectacles, known_timetable, rounds
from game.ui.play.items import submenu
from game.ui.play.selection import Selection

TITLE = "Wait until"
ROUNDS_OFFERED = 40
ABOVE_THE_BAR = 124


def open_menu(selection: Selection) -> None:
    """Open the menu at the right, over the log, where it hides little of the route."""
    area = selection.host.gui.area
    selection.host.menu(TITLE, _items(selection), (area.w, area.h - ABOVE_THE_BAR))


def _items(selection: Selection) -> list[Item]:
    fight = selection.session.fight
    later = range(fight.round + 1, fight.scene.max_rounds + 1)[:ROUNDS_OFFERED]
    each_round = [_item(selection, waits.for_round(number)) for number in later]
    items = [*_events(selection), *_odds(selection), *each_round[:1]]
    if each_round[1:]:
        items.append(submenu(selection, "A later round", each_round[1:], TITLE))
    return [*items, _item(selection, waits.FOR_NEWS)]


def _item(selection: Selection, wait: Wait, note: str = "") -> Item:
    return Item(capital(wait.until), partial(selection.wait, wait), note=note)


def _events(selection: Selection) -> list[Item]:
    """The spectacles and the target's stops that are still to come, in order."""
    history, fight = selection.session.history, selection.session.fight
    coming = [
        (visit.first, visit.last, waits.for_visit(history, visit))
        for visit in known_timetable(history, fight, fight.actor.side).visits
        if not visit.stop.leave
    ]
    coming += [(one.first, one.last, waits.for_spectacle(one)) for one in known_spectacles(fight)]
    return [
        _item(selection, wait, rounds(first, last))
        for first, last, wait in sorted(coming, key=lambda event: event[:2])
        if not wait.over(fight)
    ]


def _odds(selection: Selection) -> Iterator[Item]:
    """What an assassin may wait for: to have studied his victim, or good odds."""
    fight = selection.session.fight
    target = fight.scene.target
    if target is None or fight.scene.terms.wanted is not Wanted.DEAD or fight.actor.side != PARTY:
        return
    name, now = fight.scene.roles[target].name, waits.odds_of_felling_unseen(fight, target)
    if not (study := waits.for_study(name, target)).over(fight):
        yield _item(selection, study, "death attack")
    about = (
        f"The chance that one furtive attack leaves {name} dead or dying, and that nobody sees "
        f"it. It is now {percent(now)}. This switches Furtive on."
    )
    for least in waits.GOOD_ODDS:
        choose = partial(_wait_furtively, selection, waits.for_odds(target, least))
        label, card = f"It is {percent(least)} to fell him unseen", rows.tip("Good odds", about)
        yield Item(label, choose, card=card)


def _wait_furtively(selection: Selection, wait: Wait) -> None:
    if not selection.furtive:
        selection.toggle_furtive()
    selection.wait(wait)
