"""A chance or a share, as it is shown."""

from fractions import Fraction


def percent(chance: Fraction | float) -> str:
    """`chance` as a percentage. Only a certainty is shown as 0% or 100%."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{float(chance):.0%}"
