"""The slow checks, which only a save that has been edited by hand is put through."""

from collections.abc import Sequence

from game.fight.engine import play
from game.fight.history import Moment
from game.fight.narration import Narrator
from game.fight.state.fight import Fight
from game.fight.state.scene import TOWNSFOLK
from game.tactics.choice import choose


def check_edited(moments: Sequence[Moment]) -> None:
    """Put every event into words, as only the narrator knows which values an event may have."""
    narrator = Narrator.of(moments[-1].fight)
    for moment in moments:
        for event in moment.events:
            narrator.tell(event)
        if "order" in moment.changes.values:
            _check_order(moment.fight)
        if moment.changes.values.get("pending"):
            _finish_paused_action(moment.fight.clone())


def _check_order(fight: Fight) -> None:
    order = {one.id for one in fight.order}
    fighting = {one.id for one in fight.fighters.values() if one.active and one.side != TOWNSFOLK}
    if len(order) < len(fight.order) or not order >= fighting:
        raise ValueError("its order of initiative is not that of its fighters")


def _finish_paused_action(fight: Fight) -> None:
    """The steps that are pending in `fight` hold the values of events to come."""
    while fight.pending and not fight.outcome:
        for event in play(fight, choose(fight)):
            Narrator.of(fight).tell(event)
