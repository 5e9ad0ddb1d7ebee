"""Stalls, each with its keeper's post and a place for his customers."""

from game.generator import props
from game.generator.boxes import Box, Side, Spot
from game.generator.site import Site, Use
from game.street.street import MarkKind

SIDE = 3


def put_stall(site: Site, at: Spot, facing: Side) -> bool:
    """Put a stall with its top left `at`, if customers have room where it is `facing`."""
    box = Box(*at, SIDE, SIDE)
    front = box.beside(facing)
    if not all(map(site.can_walk, box.beside(facing, 2).spots())):
        return False
    if all(site.taken.intersection(box.beside(side).spots()) for side in facing.flanks):
        return False
    if any(site.taken.issuperset(box.beside(side).spots()) for side in facing.flanks):
        return False
    trade = _next_trade(site, f"stall {facing}")
    if not site.is_all(box, Use.STREET) or not props.put(site, f"{trade} stall {facing}", at):
        return False
    site.trades.append(trade)
    site.keep(front)
    site.mark(MarkKind.POST, Box(*box.middle), site.name(f"{trade} seller"))
    site.mark(MarkKind.PLACE, front, site.name(f"{trade} stall"))
    _stack_wares(site, [box.beside(side) for side in site.luck.shuffled(facing.flanks)])
    return True


def _stack_wares(site: Site, ends: list[Box]) -> None:
    """Close one of a stall's `ends`, so that no short cut leads behind its counter."""
    luck, wares = site.luck, site.stock.names["wares"]
    for end in ends:
        if props.put(site, luck.pick(wares), end.middle):
            break
    if luck.chance(0.5):
        props.put(site, luck.pick(wares), luck.pick(luck.pick(ends).spots()[::2]))


def _next_trade(site: Site, form: str) -> str:
    """The trade that has least of its share so far, among those that are drawn in this `form`."""
    trades = site.character.trades
    drawn = [trade for trade in trades if f"{trade} {form}" in site.stock.pieces]
    return min(site.luck.shuffled(drawn), key=lambda t: site.trades.count(t) / trades.count(t))


def add_stalls(site: Site, area: Box, count: int) -> None:
    """Put about `count` stalls in `area`, in loose rows: some along its walls, some in the open."""
    luck, walls = site.luck, list(site.frontage(area.grown(2)))
    for _ in range(count * 25):
        if count <= 0:
            return
        if walls and luck.chance(0.6):
            spot, back = luck.pick(walls)
            box, facing = props.backed(Box(0, 0, SIDE, SIDE), spot, back), back.opposite
        else:
            box = Box(*luck.pick(area.spots())).grown(1)
            facing = _towards(box.middle, area.middle)
            if not all(map(site.can_walk, box.grown(2).spots())):
                continue
        along = luck.pick(facing.flanks)
        for _ in range(min(count, luck.between(2, 3))):
            if not area.grown(3).holds(box.middle) or not put_stall(site, box[:2], facing):
                break
            count -= 1
            box = box.moved(along, luck.between(4, 5)).moved(facing, luck.pick((0, 0, 1)))


def _towards(spot: Spot, goal: Spot) -> Side:
    across, down = goal[0] - spot[0], goal[1] - spot[1]
    return max(Side, key=lambda side: side.step[0] * across + side.step[1] * down)


def put_shop(site: Site, spot: Spot, wall: Side) -> None:
    """Put a table of wares under the eaves of a house, if there is room."""
    facing = wall.opposite
    piece = f"{_next_trade(site, f'shop {facing}')} shop {facing}"
    box = props.backed(site.stock.footprint(piece), spot, wall)
    if site.is_all(box.beside(wall), Use.BUILT):
        props.put_against(site, piece, spot, wall, passage=3)
