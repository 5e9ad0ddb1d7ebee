"""The initiative strip, which shows who acts next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.fight.state.fighter import Fighter
from game.ui.board.sides import is_hurt, vigour
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.shaping import LETTER
from game.ui.kit.theme import GOLD, INK, SMALL, SOFT
from game.ui.play.person_cards import person_card
from game.ui.play.selection import Selection
from game.ui.play.sheet import CharacterSheet
from game.ui.portraits.frames import portrait

FACE, PADDING, MORE = 37, 4, 30
NARROWEST, USUAL, WIDEST = 44, 66, 90
"""A slot is as wide as its name, between these."""


def draw_initiative(gui: Gui, room: FRect, selection: Selection) -> None:
    stage = selection.stage
    fighters, names = stage.in_turn(), [one.name for one in stage.fighters()]
    slots = _slots(gui, room, fighters, names)
    if not slots:
        return
    more = len(fighters) - len(slots)
    right = slots[-1][0].right + PADDING + (MORE if more else 0)
    gui.panel(FRect(room.topleft, (right - room.x, room.h)))
    for (slot, name), fighter in zip(slots, fighters, strict=False):
        _draw_slot(gui, slot, name, fighter, selection)
    if more:
        at = right - (MORE + PADDING) / 2, room.centery
        gui.text(f"+{more}", at, theme.HEADING, SOFT, align=0.5)


def _slots(
    gui: Gui, room: FRect, fighters: list[Fighter], names: list[str]
) -> list[tuple[FRect, str]]:
    """The place and the short name of as many of `fighters` as `room` holds."""
    slots, x = [], room.x + PADDING
    for fighter in fighters:
        name = _fitted(gui, fighter.name, names)
        width = min(max(gui.width(name, SMALL) + 7, NARROWEST), WIDEST)
        if x + width + PADDING + (0 if fighter is fighters[-1] else MORE) > room.right:
            break
        slots.append((FRect(x, room.y + 2, width, room.h - 4), name))
        x += width
    return slots


def _draw_slot(gui: Gui, slot: FRect, name: str, fighter: Fighter, selection: Selection) -> None:
    stage = selection.stage
    zone = Zone(slot, fighter.name, partial(selection.select, fighter.id))
    zone.context = partial(selection.host.open, CharacterSheet(stage, fighter.id))
    if hot := gui.add(zone):
        selection.pointed, zone.tip = fighter.id, person_card(stage, fighter.id)
    acting = fighter is stage.actor
    if hot or acting:
        gui.box(slot, theme.HOVER, GOLD if acting else None)
    face = FRect(slot.centerx - FACE / 2, slot.y + 2, FACE, FACE)
    gui.picture(portrait(stage, fighter.id, gui.px(FACE)), face.center)
    if is_hurt(fighter):
        bar = FRect(face.x + 3, face.bottom - 6, FACE - 6, 3)
        gui.bar(bar.inflate(2, 2), theme.NIGHT)
        widgets.meter(gui, bar, vigour(fighter))
    colour = GOLD if acting else INK if fighter.named else theme.FAINT
    gui.text(name, (slot.centerx, slot.bottom - 8), SMALL, colour, align=0.5, within=slot.w - 2)


def _fitted(gui: Gui, name: str, everyone: Sequence[str]) -> str:
    """`name` for the strip. One such as "Gate archer" has more room, as no part of it will do."""
    words = name.split()
    room = USUAL if "the" in words or (name.istitle() and not name[-1].isdecimal()) else WIDEST
    return short_name(name, everyone, lambda part: gui.width(part, SMALL) <= room - 6)


def short_name(name: str, everyone: Sequence[str], fits: Callable[[str], bool]) -> str:
    """`name`, or if that does not fit, a part of it that tells it from the rest of `everyone`."""
    if fits(name) or len(words := name.split()) < 2:
        return name
    others = [f" {other} " for other in everyone if other != name]
    namesakes = [other.split() for other in others if other.endswith(f" {words[-1]} ")]
    theirs = {part for other in namesakes if len(other) > 1 for part in _parts(other)}
    own = [
        part
        for part in _parts(words)
        if part not in theirs and not any(f" {part} " in other for other in others)
    ]
    return next(filter(fits, own), own[0] if own else name)


def _parts(words: list[str]) -> Iterator[str]:
    """Ways of shortening a name of several `words`, the best first."""
    first, last = words[0], words[-1]
    if last.isdecimal():  # Ringleader 2
        stem = " ".join(words[:-1])
        yield from (f"{stem[:kept].rstrip()}. {last}" for kept in range(min(len(stem), 9), 0, -1))
        if len(words) > 2:  # Hobgoblin archer 2
            yield " ".join(words[-2:])
    elif not last[0].isupper() or "the" in words:  # Gate archer, Wat Birch the porter
        yield from (first, " ".join(words[:2]), last)
    else:  # Sergeant Maud, Little Tanner
        yield from (last, f"{LETTER.findall(first)[0]}. {last}", first)
