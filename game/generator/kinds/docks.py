"""A waterfront, cut in two by a basin that a narrow bridge crosses."""

from game.generator import lanes, nooks, props, waterside
from game.generator.blueprint import Style, Surface
from game.generator.boxes import Box, Side, Spot
from game.generator.frames import Frame, any_frame
from game.generator.kinds.heart import Heart
from game.generator.lanes import Outlet
from game.generator.problem import Problem
from game.generator.site import MisfitError, Site, Space, Use
from game.street.street import MarkKind

LONGEST_WHARF = 30


def lay_out(site: Site) -> Heart:
    luck, frame = site.luck, any_frame(site.bounds, site.luck, wide=True)
    shore = frame.height - luck.part(frame.height, (0.34, 0.42), (6, 26)) + 3 * (frame.height < 30)
    deep = luck.part(frame.height, (0.21, 0.27), (7, 14))
    wide, long = luck.part(frame.width, (0.1, 0.14), (3, 7)), deep + luck.between(0, deep // 3)
    left = luck.between(frame.width * 2 // 5, frame.width * 11 // 20) - wide // 2
    basin = Box(left, shore - long, wide, long)
    waterside.flood(site, frame.box(Box.between(0, shore, frame.width, frame.height)))
    waterside.flood(site, frame.box(basin))
    deck = Box(basin.left - 1, shore - luck.between(3, 4) - (deep > 8), wide + 2, 2 + (deep > 8))
    waterside.add_bridge(site, frame.box(deck), frame.side(Side.EAST), stone=False)
    site.keep(frame.box(Box(deck.left - 4, deck.top, deck.width + 8, deck.height)))
    office = Box(basin.right, basin.top, 4, deck.top - basin.top - 2).rim(Side.SOUTH, 4)
    office = office.within(Box(0, basin.top, frame.width, frame.height))
    if office.height >= 3:
        site.build(frame.box(office), Style.FLAT, frame.side(Side.SOUTH))
    wharves = _open_wharves(site, frame, basin, deep)
    head = _open_basin_head(site, frame, basin, shore - deep)
    name = site.lanes[-1].name
    jetties = _add_jetties(site, frame, basin)
    outlets = [Outlet(wharf, frame.side(Side.NORTH), luck.between(3, 4)) for wharf in wharves]
    problem = Problem(
        party=frame.spot(deck.left - 3, deck.middle[1]),
        rivals=frame.spot(deck.right + 2, deck.middle[1]),
        choke=frame.box(Box(basin.left, deck.top, wide, deck.height)),
        through=frame.side(Side.EAST),
        choke_name=site.name_for("swing bridge"),
        back_way=head,
        back_way_name=name,
    )
    return Heart(problem, outlets, lambda: _load(site, frame, wharves, jetties))


def _open_wharves(site: Site, frame: Frame, basin: Box, deep: int) -> list[Box]:
    """Clear the whole quay, and a wharf on each side of the `basin`. Return the wharves."""
    luck, shore, wharves = site.luck, basin.bottom, []
    for side, sort in zip(
        (Side.WEST, Side.EAST), luck.shuffled(("wharf", "fish market")), strict=True
    ):
        room = basin.left if side is Side.WEST else frame.width - basin.right
        long = min(LONGEST_WHARF, room - luck.between(3, 5) * (room > 14))
        wharf = basin.beside(side, long).rim(Side.SOUTH, deep + luck.between(0, deep // 3))
        lanes.open_square(site, frame.box(wharf), site.name_for(sort), bays=3)
        wharves.append(frame.box(wharf))
    quay = Box(0, shore - 4, frame.width, 4)
    lanes.open_lane(site, [frame.box(quay)], site.name_for("quay"), lanes.QUIET)
    for side in Side.WEST, Side.EAST:
        if frame.height - shore > 9 and luck.chance(0.6):
            mole = quay.rim(side, luck.between(5, 8)).beside(Side.SOUTH, luck.between(2, 4))
            site.assign(frame.box(mole), Use.STREET)
            site.pave(frame.box(mole).spots(), Surface.FLAGSTONES)
    edge = site.spots(frame.box(quay.rim(Side.SOUTH, 3)), Use.STREET)
    site.pave([spot for spot in edge if not site.is_wet(spot)], Surface.FLAGSTONES)
    return wharves


def _open_basin_head(site: Site, frame: Frame, basin: Box, wharf_top: int) -> Box:
    """Open the lane that goes round the head of the `basin`. Return its middle."""
    wide = 2 + (frame.width > 32)
    row, left, right = basin.top - wide, basin.left - wide, basin.right + 4 * (wide > 2)
    turns = (left, wharf_top), (left, row), (right, row), (right, wharf_top)
    legs = lanes.joining(*(frame.box(Box(*turn, wide, wide)) for turn in turns))
    lanes.open_lane(site, legs, site.name_for("alley"), lanes.QUIET, Surface.DIRT)
    head = frame.box(Box(basin.left, row, basin.width, wide))
    site.keep(head)
    return head


def _add_jetties(site: Site, frame: Frame, basin: Box) -> list[Box]:
    """Run jetties out all along the shore, some of them with a head or an arm."""
    luck, shore, jetties = site.luck, basin.bottom, []
    sea, column = frame.height - shore, luck.between(3, 7)
    while column < frame.width - 4:
        jetty = Box(column, shore, luck.between(2, 3), luck.part(sea, (0.55, 0.9), (4, 18)))
        if jetty.right > basin.left - 1 and jetty.left <= basin.right:
            column = basin.right + luck.between(1, 3)
            continue
        waterside.add_planks(site, frame.box(jetty))
        if sea > 9 and luck.chance(0.6):
            arm = Box(column - luck.pick((0, 3)), jetty.bottom - 2, jetty.width + 3, 2)
            waterside.add_planks(
                site, frame.box(arm.joined(arm.moved(Side.EAST, luck.between(0, 2))))
            )
        site.keep(frame.box(jetty.beside(Side.NORTH, 2)))
        site.lanes.append(Space(site.name_for("jetty"), (frame.box(jetty),), lanes.QUIET))
        jetties.append(frame.box(jetty))
        column += luck.between(12, 16) if sea > 9 else luck.between(8, 13)
    return jetties


def _load(site: Site, frame: Frame, wharves: list[Box], jetties: list[Box]) -> None:
    """Bring in the ships, and put a crane and their cargo on the quay."""
    luck, seaward = site.luck, frame.side(Side.SOUTH)
    ship, coaster = luck.shuffled(("ship", "coaster"))
    ships = [site.stock.turned(ship, seaward), site.stock.turned(coaster, seaward.flanks[0])]
    waterside.moor(site, ships * (1 + frame.width // 70))
    _raise_crane(site, wharves, seaward)
    waterside.moor(site, [site.stock.turned(coaster, seaward), "skiff"], alongside=False)
    waterside.moor(site, [*site.stock.names["boats"]] * (1 + len(jetties) // 3))
    for jetty in jetties:
        end = jetty.rim(seaward)
        site.mark(MarkKind.LIGHT, Box(*end.middle), radius=props.BRAZIER_FEET)
        props.force(site, "lamp post", end.middle)
        props.put_within(site, luck.pick(site.character.clutter), jetty)
    for wharf in wharves:
        nooks.add_nook(site, wharf, "cargo", in_the_open=True)
    waterside.line_the_edge(site, site.bounds, site.stock.names["quayside"], every=4)


def _raise_crane(site: Site, wharves: list[Box], seaward: Side) -> None:
    """Stand a crane on the edge of a wharf, with its jib over a ship if there is one."""
    piece = site.stock.turned("crane", seaward)
    edge = site.luck.shuffled(at for wharf in wharves for at in wharf.rim(seaward).spots())

    def open_water(spot: Spot) -> int:
        return sum(at not in site.taken for at in Box(*seaward.of(spot, 2)).grown(3).spots())

    for spot in sorted(edge, key=open_water):
        box = props.backed(site.stock.footprint(piece), seaward.of(spot, 2), seaward)
        base = box.rim(seaward.opposite, 2)
        around = base.grown(1).rim(seaward.opposite, 3)
        if site.is_all(box.rim(seaward, 2), Use.WATER) and all(map(site.is_free, around.spots())):
            props.force(site, piece, (box.left, box.top))
            site.keep(around)
            site.landmarks.append(site.name_for("crane"))
            site.mark(MarkKind.PLACE, around, site.landmarks[-1])
            return
    raise MisfitError("a crane")
