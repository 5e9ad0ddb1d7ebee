"""The choice of quick or expert play, for the opponent and for the player's own side."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.expert.levels import Level
from game.ui.kit import rows, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.popups import Item
from game.ui.kit.theme import BODY, GAP, SOFT, Point
from game.ui.kit.widgets import Button
from game.ui.play.session import Session
from game.ui.screen_host import ScreenHost

SEATS = {"foes": "Opponent", "party": "Auto-play"}
"""What the window calls each field of `Levels`."""

ABOUT = {
    ("foes", Level.QUICK): "Each foe takes the best action that he can see, a turn at a time.",
    ("foes", Level.EXPERT): "The foes search for a plan for their whole side, and think again at "
    "turning points. They see no hidden figure and no future die.",
    ("party", Level.QUICK): "When you hand over a turn (T) or all of them (O), each fighter takes "
    "the best action that he can see.",
    ("party", Level.EXPERT): "When you hand over a turn (T) or all of them (O), the expert "
    "searches for a plan for all whom your chosen plan gives no orders.",
}

SEGMENT = 66, 30


def _choose(session: Session, seat: str, level: Level) -> None:
    session.autoplay.use(session.plan, session.levels._replace(**{seat: level}))


def level_items(host: ScreenHost, session: Session) -> list[Item]:
    """The menu's rows for the levels. Each opens a choice."""

    def choices(seat: str) -> list[Item]:
        return [
            Item(
                level.title(),
                partial(_choose, session, seat, level),
                note="now" * (level is getattr(session.levels, seat)),
                card=rows.tip(level.title(), ABOUT[seat, level]),
            )
            for level in Level
        ]

    return [
        Item(
            name,
            partial(host.submenu, name, choices(seat)),
            note=getattr(session.levels, seat).title(),
            opens=True,
            ruled=seat == "foes",
        )
        for seat, name in SEATS.items()
    ]


def draw_level_switches(gui: Gui, at: Point, session: Session) -> None:
    """Draw a switch for each seat, rightward from `at`, which is halfway up them."""
    (x, y), (width, height) = at, SEGMENT
    for seat, name in SEATS.items():
        x += gui.text(name, (x, y), BODY, SOFT) + GAP
        buttons = [
            Button(
                level.title(),
                partial(_choose, session, seat, level),
                about=ABOUT[seat, level],
                lit=level is getattr(session.levels, seat),
            )
            for level in Level
        ]
        widgets.switch(gui, FRect(x, y - height / 2, width * len(Level), height), name, buttons)
        x += width * len(Level) + 3 * GAP


def who_played(session: Session) -> str:
    """The levels at which `session`'s fight has been played so far, as one line."""
    played = session.autoplay.levels_played()
    runs = {
        name: ", then ".join(level for level, _ in groupby(getattr(one, seat) for one in played))
        for seat, name in SEATS.items()
    }
    return " · ".join(f"{name}: {run}" for name, run in runs.items())
