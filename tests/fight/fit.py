"""Whether counts fit exact odds."""

from math import sqrt

RARE = 5
"""Outcomes expected fewer times than this are pooled."""


def misfit(counts, expected):
    """Pearson's chi-squared as standard deviations above its mean, by Wilson and Hilferty.

    A true fit scores over 3.3 once in 2,000 times. An impossible outcome never fits.
    """
    assert all(expected.get(outcome) for outcome in counts), "the impossible happened"
    rare = [outcome for outcome, times in expected.items() if 0 < times < RARE]
    cells = [(counts[outcome], times) for outcome, times in expected.items() if times >= RARE]
    if rare:
        cells.append((sum(counts[one] for one in rare), sum(expected[one] for one in rare)))
    freedom = len(cells) - 1
    chi_squared = float(sum((seen - times) ** 2 / times for seen, times in cells))
    spread = 2 / (9 * freedom)
    return ((chi_squared / freedom) ** (1 / 3) - 1 + spread) / sqrt(spread)


def assert_fits(counts, chances):
    expected = {outcome: chance * counts.total() for outcome, chance in chances.items()}
    assert misfit(counts, expected) < 3.3, (counts, expected)
