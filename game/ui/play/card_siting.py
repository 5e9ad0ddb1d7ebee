"""What a card on the map must keep off, and what it should."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.fight.state.bodies import squares_of
from game.street.street import Square
from game.ui.kit.gui import Gui
from game.ui.kit.theme import Point
from game.ui.play.intents import Intent
from game.ui.play.selection import Selection
from game.ui.play.tooltip_placement import site


class Subject(NamedTuple):
    """What a card is about."""

    square: Square
    intent: Intent | None
    way: Sequence[Point]
    ground: Sequence[Square]  # that it covers, or that is seen from there


def site_card(
    gui: Gui,
    selection: Selection,
    card: FRect,
    room: FRect,
    subject: Subject,
    menu: Sequence[FRect] = (),
) -> FRect:
    """Where `card` goes: off its `subject` and any `menu`, and then off as much else as it can."""
    stage, camera, actor = selection.stage, selection.board.camera, selection.session.fight.actor
    intent, scene = subject.intent, stage.fight.scene

    def cell(square: Square) -> FRect:
        return gui.units(camera.rect(square))

    standing = [one for one in stage.fighters() if one.active and stage.shows(one.id)]
    keep_clear = [cell(square) for one in standing for square in squares_of(stage.fight, one)]
    keep_clear += map(cell, subject.ground)
    keep_clear += [gui.units(tag) for tag in selection.board.tags]
    keep_clear += [zone.rect for zone in gui.zones if room.contains(zone.rect)]
    described = [*menu, *(gui.units(camera.cell(place)) for place in subject.way)]
    for one in (selection.pointed, *((actor.id, intent.target) if intent else ())):
        if one is not None and stage.shows(one):
            described.append(gui.units(camera.cell(stage.where(one), stage.span(one))))
    if intent and intent.journey:
        described += [*selection.flags, *(cell(visit.at) for visit in selection.timetable.visits)]
        keep_clear += map(cell, scene.exits if scene.terms.getaway else ())
    here = cell(subject.square)
    leftward = intent is not None and here.x < cell(actor.at).x
    return site(card, here, room, keep_clear, leftward=leftward, described=described)
