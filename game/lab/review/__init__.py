"""A played fight, turn by turn: how the odds moved, and whether choices or dice moved them."""
