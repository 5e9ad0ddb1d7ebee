"""The odds along a review's timeline, as a few lines of text."""

from game.lab.review.results import Review

ROWS = 5
MOST_COLUMNS = 72
BLOCKS = " ▁▂▃▄▅▆▇█"
MARGIN = 7


def text_graph(review: Review) -> list[str]:
    """Bars of the odds, with the turning points' numbers above them and the rounds below."""
    odds = [review.turns[0].odds, *(turn.odds_after for turn in review.turns)]
    columns = min(MOST_COLUMNS, 3 * len(odds))
    heights = [odds[-(-(column + 1) * len(odds) // columns) - 1] for column in range(columns)]
    eighths = [round(height * ROWS * 8) for height in heights]
    labels = {ROWS - 1: "100%", ROWS // 2: "50%", 0: "0%"}
    bars = [
        f"{labels.get(row, ''):>{MARGIN - 2}} |"
        + "".join(BLOCKS[min(8, max(0, height - 8 * row))] for height in eighths)
        for row in reversed(range(ROWS))
    ]
    numbers = [(point.turn + 1, number) for number, point in enumerate(review.turning_points, 1)]
    rounds = {turn.round: at for at, turn in reversed(list(enumerate(review.turns)))}
    firsts = sorted((at, number) for number, at in rounds.items())
    scale = columns / len(odds)
    above = [_marks("", numbers, scale, skip=False)] if numbers else []
    return [line.rstrip() for line in (*above, *bars, _marks("round", firsts, scale, skip=True))]


def _marks(label: str, marks: list[tuple[int, int]], scale: float, *, skip: bool) -> str:
    """Each of `marks` in its column. One that has no room there is moved on, or else skipped."""
    line = f"{label:>{MARGIN - 2}} "
    for at, number in marks:
        column = MARGIN + int(at * scale)
        if column > len(line) or not skip:
            line = f"{line:{column - 1}} {number}"
    return line
