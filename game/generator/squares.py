"""Furnishes the squares and courts: landmarks, nooks, stalls and whatever has been left about."""

from game.generator import nooks, props, stalls
from game.generator.boxes import Box, Spot, apart
from game.generator.lanes import QUIET
from game.generator.site import MisfitError, Site
from game.street.street import MarkKind

SQUARES_A_LANDMARK = 1100
SQUARES_A_NOOK = 170
SQUARES_A_STRAY = 75
COURT = 80
"""The area of the largest court. Anything larger is a square, and has stalls."""


def add_landmark(site: Site, area: Box, near: Spot | None = None) -> None:
    """Put a landmark in `area`, as `near` to some square as it can be."""
    luck = site.luck
    goal = near or luck.pick(
        area.grown(-min(area.width, area.height) // 3).spots() or [area.middle]
    )
    spots = sorted(area.spots(), key=lambda spot: apart(spot, goal))
    fitting = [
        piece
        for piece in site.character.landmarks
        if site.stock.footprint(piece).width * 3 <= min(area.width, area.height)
        and area.area > COURT
    ]
    for piece in [*luck.shuffled(fitting), "well"]:
        for spot in spots:
            if box := props.put_centred(site, piece, spot, margin=1):
                _mark_landmark(site, piece, box, paved=area.area > 4 * COURT)
                return


def _mark_landmark(site: Site, piece: str, box: Box, *, paved: bool) -> None:
    paving = site.luck.pick(("rosette", "compass"))
    circle = site.stock.centred(paving, box.middle)
    others = [spot for spot in circle.spots() if not box.holds(spot)]
    fits = paved and box.width % 2 == 0 and all(map(site.can_walk, others))
    if fits and len({site.blueprint.ground[row][column] for column, row in others}) == 1:
        landmark = site.blueprint.props.pop()
        props.lay_over(site, paving, (circle.left, circle.top))
        site.blueprint.props.append(landmark)
        site.keep(circle)
    site.keep(box.grown(1))
    name = site.name(*site.stock.names[piece])
    site.mark(MarkKind.PLACE, box.grown(1), name)
    site.landmarks.append(name)


def add_chief_furniture(site: Site) -> None:
    """See that the street has a landmark and a stall, before anything else takes their room."""
    for square in site.squares:
        if not site.landmarks:
            add_landmark(site, square.boxes[0])
        if not site.trades:
            stalls.add_stalls(site, square.boxes[0], 2)
    if not site.landmarks or not site.trades:
        raise MisfitError("a landmark and a stall")


def furnish_squares(site: Site) -> None:
    luck, character = site.luck, site.character
    sorts = luck.shuffled(character.nooks)
    for square in site.squares:
        box, area = square.boxes[0], sum(box.area for box in square.boxes)
        scarce = len(site.landmarks) < site.bounds.area // SQUARES_A_LANDMARK
        if scarce and square.crowd <= QUIET and luck.chance(0.7 if area > COURT else 0.3):
            add_landmark(site, box)
        wanted = (area + luck.between(60, SQUARES_A_NOOK)) // SQUARES_A_NOOK
        for _ in range(min(wanted, len(sorts))):
            sorts.append(sorts.pop(0))
            nooks.add_nook(site, box.grown(2), sorts[-1])
        if area > COURT:
            stalls.add_stalls(site, box, area // character.squares_a_stall)
        for piece in luck.shuffled(character.strays)[: area // SQUARES_A_STRAY + (area > 40)]:
            props.put_within(site, piece, box, margin=1)
