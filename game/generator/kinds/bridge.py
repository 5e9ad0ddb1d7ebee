"""A market on a bridge, with a square at each end and a footbridge down the river."""

from game.generator import lanes, props, stalls, waterside
from game.generator.blueprint import Style, Surface
from game.generator.boxes import Box, Side
from game.generator.frames import Frame, any_frame
from game.generator.kinds.heart import Heart
from game.generator.lanes import Outlet
from game.generator.problem import Problem
from game.generator.site import MisfitError, Site, Space
from game.street.street import MarkKind

ROADWAY = 4
CROSSINGS_APART = 45
_BANKS = Side.NORTH, Side.SOUTH


def lay_out(site: Site) -> Heart:
    luck, frame = site.luck, any_frame(site.bounds, site.luck)
    wide = luck.part(frame.height, (0.27, 0.35), (7, 19))
    top = (frame.height - wide) // 2 + luck.between(0, frame.height // 16)
    river = Box(0, top, frame.width, wide)
    width = ROADWAY + stalls.SIDE * (2 if frame.width >= 34 else 1)
    left = luck.between(frame.width * 7 // 20, frame.width // 2) - width // 2
    deck = Box(left, river.top - 1, width, wide + 2)
    further = luck.part(frame.width, (0.17, 0.26), (5, 16))
    foot = Box(min(deck.right + further, frame.width - 4), deck.top, 2, deck.height)
    _flood(site, frame, river, deck.joined(foot).joined(deck.moved(Side.WEST, 2)).grown(3))
    north, name = frame.side(Side.NORTH), site.name_for("bridge")
    waterside.add_bridge(site, frame.box(deck), north, stone=True)
    waterside.add_bridge(site, frame.box(foot), north, stone=False)
    site.keep(frame.box(foot.grown(1)))
    site.lanes.append(Space(name, (frame.box(deck),), 1.5))
    road = Box(deck.left + stalls.SIDE, deck.top - 4, ROADWAY, deck.height + 8)
    site.keep(frame.box(road))
    banks = [_open_bank(site, frame, bank, deck, foot, road) for bank in luck.shuffled(_BANKS)]
    outlets = [outlet for bank in banks for outlet in bank if luck.chance(0.6)]
    _add_far_crossings(site, frame, deck)
    problem = Problem(
        party=frame.spot(road.middle[0], deck.bottom),
        rivals=frame.spot(road.middle[0], deck.top - 1),
        choke=frame.box(Box(deck.left, river.top, deck.width, wide)),
        through=north,
        choke_name=name,
        back_way=frame.box(Box(foot.left, river.middle[1], 2, 1)),
        back_way_name=site.name_for("footbridge"),
    )
    return Heart(problem, outlets, lambda: _hold_market(site, frame, deck, river))


def _flood(site: Site, frame: Frame, river: Box, straight: Box) -> None:
    """Let in the river. It wanders, except between the quays of the `straight` stretch."""
    luck = site.luck
    waterside.flood(site, frame.box(Box(straight.left, river.top, straight.width, river.height)))
    for way in Side.WEST, Side.EAST:
        reach = Box(straight.left, river.top, straight.width, river.height)
        drift = luck.pick((-1, 1))
        while reach.left > 0 if way is Side.WEST else reach.right < frame.width:
            reach = reach.beside(way, luck.between(4, 7))
            drift = -drift if luck.chance(0.15) else drift
            top, bottom = (row + drift * luck.between(0, 2) for row in (reach.top, reach.bottom))
            if top > 4 and bottom < frame.height - 4 and abs(bottom - top - river.height) < 4:
                reach = Box.between(reach.left, top, reach.right, bottom)
            waterside.flood(site, frame.box(reach))


def _open_bank(
    site: Site, frame: Frame, bank: Side, deck: Box, foot: Box, road: Box
) -> list[Outlet]:
    """Clear one bridgehead, its street, and the quay to the footbridge. The first has a tower."""
    luck, away, is_first = site.luck, frame.side(bank), not site.squares
    room = deck.top if bank is Side.NORTH else frame.height - deck.bottom
    deep = luck.part(room, (0.55, 0.72) if is_first else (0.42, 0.55), (6, 16))
    west, east = (luck.part(frame.width, (0.1, 0.2), (4, 11)) for _ in range(2))
    head = deck.rim(bank).joined(deck.beside(bank, deep - 1))
    square = Box.between(head.left - west, head.top, head.right + east, head.bottom)
    if is_first:
        tower = head.beside(Side.WEST, side := 3 + (frame.width >= 34)).rim(bank.opposite, side)
        site.build(frame.box(tower), Style.TOWER, away)
    lanes.open_square(site, frame.box(square), site.name_for("square"), bays=3)
    quay = head.joined(foot.grown(2)).within(Box(deck.right, head.top, frame.width, head.height))
    quay = frame.box(quay.rim(bank.opposite, 3))
    lanes.open_lane(site, [quay], site.name_for("quay"), lanes.BUSY)
    site.pave(quay.spots(), Surface.FLAGSTONES)
    mouth = frame.box(Box(road.left, square.top, ROADWAY, square.height).rim(bank, ROADWAY))
    site.keep(mouth)
    lanes.open_lane(site, lanes.trail(site, mouth, away).boxes, site.name_for("street"), lanes.BUSY)
    return [
        Outlet(frame.box(square), frame.side(Side.WEST), 3, lanes.QUIET),
        Outlet(quay.rim(frame.side(Side.EAST), 5), away, 2, lanes.QUIET),
    ]


def _add_far_crossings(site: Site, frame: Frame, deck: Box) -> None:
    """Give a long river more bridges, each with a street from either end."""
    for column in range(deck.left % CROSSINGS_APART, frame.width - 8, CROSSINGS_APART):
        line = Box(column, 0, 3, frame.height)
        wet = [y for x, y in line.spots() if site.is_wet(frame.spot(x, y))]
        if column < 5 or column == deck.left:
            continue
        span = Box.between(column, min(wet) - 1, line.right, max(wet) + 2)
        waterside.add_bridge(site, frame.box(span), frame.side(Side.NORTH), stone=True)
        site.keep(frame.box(span))
        for bank in _BANKS:
            found = lanes.trail(site, frame.box(span.rim(bank, 3)), frame.side(bank))
            lanes.open_lane(site, found.boxes, site.name_for("street"), lanes.EMPTY)


def _hold_market(site: Site, frame: Frame, deck: Box, river: Box) -> None:
    """Set stalls along the parapets, string lanterns over them, and put boats on the river."""
    luck, sides = site.luck, [Side.WEST, Side.EAST][: (deck.width - ROADWAY) // stalls.SIDE]
    for side in sides:
        strip, row = deck.rim(side, stalls.SIDE), deck.top + luck.between(1, 2)
        while row + stalls.SIDE < deck.bottom:
            pitch = frame.box(Box(strip.left, row, stalls.SIDE, stalls.SIDE))
            fitted = stalls.put_stall(site, pitch[:2], frame.side(side.opposite))
            row += stalls.SIDE + 1 if fitted else 1
    if not site.trades:
        raise MisfitError("stalls on the bridge")
    rows = range(deck.top, deck.bottom, 3)
    posts = [frame.spot((deck.left, deck.right - 1)[n % 2], row) for n, row in enumerate(rows)]
    site.blueprint.lanterns.append(tuple(posts))
    for bank in _BANKS:
        for side in Side.WEST, Side.EAST:
            props.put(site, "brazier", frame.box(deck.beside(bank).rim(side)).middle)
    site.mark(
        MarkKind.SPECTACLE, Box(*frame.box(deck).middle), site.name("the crown of the bridge")
    )
    reaches = 1 + river.width // 60
    barge = site.stock.turned("barge", frame.side(Side.NORTH))
    waterside.moor(site, [barge, *site.stock.names["boats"]] * reaches)
    waterside.moor(site, [barge, "blue boat", "green boat"] * reaches, alongside=False)
    waterside.line_the_edge(site, site.bounds, site.stock.names["quayside"], every=4)
