"""What a plain click on a square would do."""

from game.fight import actions as do
from game.ui.play import default_action
from tests.sketch import stage


def test_out_of_range_he_goes_as_near_as_he_can_even_if_that_provokes():
    selection = stage("bA........", A={"speed": 10})
    for _ in range(2):  # until b has had a turn, and is on his guard
        selection.play(do.EndTurn())
    selection.play(do.Strike(selection.b.id), dice=[1])
    intent = default_action.about_square(selection.fight, 9, furtive=False)
    assert (intent.name, intent.path, intent.provokes) == ("Move nearer", (2, 3), (selection.b.id,))
