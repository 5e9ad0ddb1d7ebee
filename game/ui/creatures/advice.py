"""What stands in the place of a sheet, when nothing is pasted or it cannot be read."""

from functools import partial

from pygame import FRect

from game.files.collection.pastes import SavedPaste
from game.ui.creatures.entries import Entry
from game.ui.creatures.intake import Intake
from game.ui.kit import lists, theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.rows import Card, Row
from game.ui.kit.theme import BODY, GOLD, HARM, PROSE, SOFT, TITLE
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital, day_and_time

EXAMPLE = (
    "Dock Bully: Male human War2; HD 2d8+2; hp 11; Init +1; Spd 30 ft.; AC 13; "
    "Atk +4 melee (1d6+2, club); SV Fort +4, Ref +1, Will +0; "
    "Str 14, Dex 12, Con 12, Int 9, Wis 10, Cha 8."
)
MOST_LINES = 8

_WELCOME: Card = (
    Row("Bring your own creatures", style=TITLE, colour=GOLD),
    Row(
        "Copy stat blocks from a book, a web page or a character sheet, and press Ctrl+V. "
        "Each is shown here as it was read, for you to correct.",
        style=PROSE,
    ),
)


def _fault(entry: Entry) -> Card:
    lines = entry.problem.splitlines()[:MOST_LINES]
    mend = (
        "Mend its text, here or in any editor. The rest of your library is not affected."
        if entry.file
        else "Mend the text, and it is read again. Meanwhile it is safe, as are any good blocks."
    )
    return (
        Row(f"{entry.name} cannot be read", style=TITLE, colour=GOLD),
        *(Row(capital(line[:600]), style=PROSE, colour=HARM) for line in lines),
        Row(mend, style=PROSE, colour=SOFT, ruled=True),
    )


def draw(gui: Gui, box: FRect, intake: Intake, unfinished: list[SavedPaste]) -> None:
    entry = intake.chosen
    if entry is None and intake.paste.text.strip():
        gui.text("Reading…", box.center, PROSE, SOFT, align=0.5)
        return
    box, card = box.inflate(-20, -20), _fault(entry) if entry else _WELCOME
    widgets.draw_rows(gui, card, box)
    y = box.y + sum(widgets.row_height(gui, row, box.w) for row in card) + 24
    if entry and entry.file:
        delete = Button("Delete the file", partial(intake.delete, entry))
        widgets.text_button(gui, FRect(box.x, min(y, box.bottom - 32), 130, 32), delete)
    elif y + 110 < box.bottom:
        widgets.heading(gui, "This much is enough", box.x, y + 8, box.right)
        gui.box(well := FRect(box.x, y + 24, box.w, 3 * BODY.leading + 22), theme.WELL, theme.RULE)
        gui.paragraph(EXAMPLE, well.inflate(-24, -20), BODY, SOFT)
        if unfinished and not entry:
            _draw_unfinished(gui, FRect(box.x, well.bottom + 24, box.w, 30), intake, unfinished)


def _draw_unfinished(gui: Gui, row: FRect, intake: Intake, unfinished: list[SavedPaste]) -> None:
    widgets.heading(gui, "Left unfinished: click to go on", row.x, row.y + 8, row.right)
    for place, left in enumerate(unfinished[:MOST_LINES]):
        rect = row.move(0, 24 + place * (row.h + 2))
        gui.box(rect, theme.RAISED)
        lists.row_plate(gui, rect, left.opening, partial(intake.set_paste, left.paste, left.path))
        when = gui.text(
            day_and_time(left.when), (rect.right - 10, rect.centery), theme.LABEL, GOLD, align=1
        )
        gui.text(left.opening, (rect.x + 10, rect.centery), within=rect.w - when - 34)
