"""Puts a street's tactical problem into words, for its scenario's description."""

from game.generator.streets import Design


def describe(street: Design) -> str:
    problem, sizes = street.problem, street.measures
    return (
        f"The choke point is {problem.choke_name}, {sizes.choke_width} ft wide: through it the "
        f"two starts are {sizes.direct} ft apart. The back way, by {problem.back_way_name}, "
        f"is {sizes.back_way} ft. The high ground is {street.high_ground_name}, which overlooks "
        f"the choke point and is {sizes.climb} ft from the party's start by its ladder."
    )
