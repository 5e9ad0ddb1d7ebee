"""Reads pasted d20 stat blocks: 3.0 and 3.5 tables, paragraphs, sections, and PCGen's sheets.

They are one thing underneath, a heading and then labelled values. `grids` and `text` undo what
pasting did, `blocks` and `values` find each creature's labels, `columns` parts creatures that stand
side by side, and `reading` has each part of the sheet read into a `Draft`. What a block takes its
reader to know is data, in `assets/statblocks`.
"""

from game.files.statblocks.draft import Imported
from game.files.statblocks.importing import Unread, import_creatures, read_blocks
from game.files.statblocks.writing import as_played, creature_file, creature_json, notes

__all__ = [
    "Imported",
    "Unread",
    "as_played",
    "creature_file",
    "creature_json",
    "import_creatures",
    "notes",
    "read_blocks",
]
