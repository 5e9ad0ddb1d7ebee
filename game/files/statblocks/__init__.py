"""Reads pasted d20 stat blocks: the 3.5 table, the 3.5 paragraph and Pathfinder's sections.

The three are one thing underneath, a heading and then labelled values. `text` undoes what pasting
did, `blocks` finds each creature's labels, `columns` parts creatures that stand side by side, and
`reading` turns values into numbers.
"""

from game.files.statblocks.importing import creature_file, import_creatures, notes
from game.files.statblocks.reading import Imported

__all__ = ["Imported", "creature_file", "import_creatures", "notes"]
