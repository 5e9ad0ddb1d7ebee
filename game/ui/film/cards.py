"""The cards that open and close a film: the scene and its players, and what became of them."""

from collections.abc import Callable

from pygame import FRect

from game.fight.state.objective_spec import Wanted
from game.fight.state.scene import PARTY
from game.ui.film import page
from game.ui.film.ending import fate
from game.ui.film.page import BANNER, DETAIL, NAME, NOTE, Instant
from game.ui.film.reel import Reel
from game.ui.kit.gui import Gui
from game.ui.kit.theme import GOLD, HARM, INK, SOFT
from game.ui.kit.wording import capital

FACE, PITCH, LEAST_PITCH = 84, 170, 126
"""Units across a portrait, and from one to the next."""

RANK = FACE + 62
"""The height of a portrait with its two lines."""

TITLE = 112
"""The height of the title."""

_WANTED = {Wanted.DEAD: "The target", Wanted.TAKEN: "Wanted", Wanted.SAFE: "To be protected"}


def side_name(side: str) -> str:
    return "The party" if side == PARTY else capital(side)


def draw_opening(gui: Gui, now: Instant) -> float:
    """Draw the title and the players. Return how far down the picture is clear."""
    area, words = gui.area, now.shot.words
    page.shade(gui, 84, 90, top=True)
    gui.text(words.headline, (area.centerx, 44), BANNER, GOLD, align=0.5, within=area.w - 40)
    gui.text(words.detail, (area.centerx, 92), DETAIL, align=0.5, within=area.w - 40)
    page.shade(gui, RANK - 20, 90)
    _draw_players(gui, now, area.h - RANK - 12, lambda person: _part(now.reel, person))
    return area.h - RANK - 30


def draw_result(gui: Gui, now: Instant) -> float:
    """Draw the verdict and each player's fate. Return how far down the picture is clear."""
    area, (headline, detail, colour) = gui.area, now.shot.words
    room = area.w - 60
    style = BANNER if gui.width(headline, BANNER) <= room else page.HEADLINE
    details = [(line, DETAIL, INK) for line in detail.splitlines()]
    text = page.Written(gui, room, (headline, style, colour), *details)
    top = area.h - RANK - 34 - text.height
    page.shade(gui, area.h - top - 10, 110)
    text.draw(top)
    _draw_players(gui, now, area.h - RANK - 12, lambda person: fate(now.reel, person))
    return top - 20


def _part(reel: Reel, person: int) -> str:
    """What `person` is in the story."""
    wanted, role = reel.scene.terms.wanted, reel.scene.roles[person]
    if person == reel.scene.target and wanted:
        return _WANTED[wanted]
    if wanted is Wanted.DEAD and role.side == PARTY:
        return "The assassin" if role.tactic == "assassin" else "Accomplice"
    return side_name(role.side)


def _draw_players(gui: Gui, now: Instant, top: float, note: Callable[[int], str]) -> None:
    """Two ranks of portraits, each with a name and a `note`. The rest of a rank are counted."""
    party, foes = now.reel.sides
    foes = sorted(foes, key=now.is_out)  # so that, of many, it is the winners who are shown
    most = int(gui.area.w - 110) // LEAST_PITCH
    left = _rank(party, max(most // 2, most - len(foes)))
    ranks = [*left, *[None] * bool(foes), *_rank(foes, most - len(left))]
    pitch = min(PITCH, (gui.area.w - 110) / max(1, len(ranks) - bool(foes)))
    x = gui.area.centerx - (pitch * (len(ranks) - bool(foes)) + 70 * bool(foes)) / 2
    for place in ranks:
        cell = FRect(x, top, 70 if place is None else pitch, RANK)
        x = cell.right
        if place is None:
            gui.icon("threat", (cell.centerx, top + FACE / 2), 34, SOFT)
        elif isinstance(place, str):
            gui.text(place, (cell.centerx, top + FACE / 2), NAME, SOFT, align=0.5)
        else:
            _draw_player(gui, now, place, cell, note(place))


def _rank(people: list[int], most: int) -> list[int | str]:
    if len(people) <= most:
        return list(people)
    return [*people[: most - 1], f"+{len(people) - most + 1} more"]


def _draw_player(gui: Gui, now: Instant, person: int, cell: FRect, note: str) -> None:
    one = now.stage.fight.person(person)
    down = one.helpless or one.captured
    page.draw_face(gui, now, person, (cell.centerx, cell.y + FACE / 2), FACE, down=down)
    style = NAME if gui.width(one.name, NAME) < cell.w - 6 else NAME._replace(size=14)
    gui.text(one.name, (cell.centerx, cell.y + FACE + 22), style, INK, align=0.5, within=cell.w - 6)
    ink = HARM if down else now.colour_of(person)
    gui.text(note, (cell.centerx, cell.y + FACE + 46), NOTE, ink, align=0.5, within=cell.w - 4)
