"""Lays out a whole street: its kind's plan, then the town round it, then all that is in it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from game.generator import frontage, houses, lanes, marks, roofs, rooms, squares
from game.generator.blueprint import Blueprint, Style
from game.generator.boxes import Box
from game.generator.kinds import LAYOUTS
from game.generator.luck import Luck
from game.generator.options import check_street
from game.generator.problem import Measures, Problem, as_street, measure
from game.generator.site import MisfitError, Site
from game.generator.stock import Stock
from game.street.street import MarkKind

TRIES = 200


@dataclass(frozen=True)
class Design:
    """A street, and what is to be said about it."""

    blueprint: Blueprint
    title: str
    landmark: str
    crowd: int
    problem: Problem
    high_ground: Box
    high_ground_name: str
    measures: Measures


def design_street(kind: str, seed: int, size: tuple[int, int], stock: Stock) -> Design:
    """Lay out streets from `seed` until one has all that a street must, and return that."""
    check_street(kind, size)
    (width, height), character, luck = size, stock.kinds[kind], Luck(f"{kind} {seed}")
    for _ in range(TRIES):
        ground = [[character.paving] * width for _ in range(height)]
        site = Site(Blueprint(width, height, seed, ground), character, stock, luck)
        with suppress(MisfitError):
            return _design(site, kind)
    raise ValueError(f"seed {seed} gives no {kind} of {width}x{height}. Try another.")


def _design(site: Site, kind: str) -> Design:
    problem, outlets, dress = LAYOUTS[kind](site)
    for spot in problem.party, problem.rivals:
        if not site.can_walk(spot):
            raise MisfitError("the sides")
        site.keep(Box(*spot).grown(1))
    _build_town(site, problem, outlets)
    marks.mark_exits(site)
    lookout = site.blueprint.buildings[roofs.raise_lookout(site, problem.choke)]
    roofs.raise_ladders(site)
    dress()
    _furnish(site)
    measures = measure(as_street(site), problem, lookout.box)
    name = site.name_for("tower" if lookout.style is Style.TOWER else "roof")
    site.mark(MarkKind.AREA, lookout.box, name)
    marks.mark_problem(site, problem)
    title = site.luck.pick(site.character.titles).replace("*", site.squares[0].name)
    crowd = marks.mark_ground(site)
    title, landmark = title.replace("#", problem.choke_name), site.landmarks[0]
    return Design(site.blueprint, title, landmark, crowd, problem, lookout.box, name, measures)


def _build_town(site: Site, problem: Problem, outlets: Sequence[lanes.Outlet]) -> None:
    """Put rooms, lanes and houses round what the kind has laid out."""
    sorts = site.character.rooms
    if not any(rooms.open_room(site, square, sorts[0]) for square in site.squares):
        raise MisfitError("an interior")
    for outlet in outlets:
        lanes.lead_out(site, outlet)
    chief = len(site.squares)
    lanes.add_districts(site)
    for square in site.squares[chief:]:
        if site.luck.chance(0.6):
            rooms.open_room(site, square, site.luck.pick(sorts))
    lanes.add_lanes(site)
    houses.build_houses(site, problem.party)
    joined = site.reach(problem.party, site.can_walk)
    if any(room.box.middle not in joined for room in site.blueprint.rooms):
        raise MisfitError("a way into each room")


def _furnish(site: Site) -> None:
    rooms.furnish_rooms(site)
    squares.add_chief_furniture(site)
    squares.furnish_squares(site)
    frontage.add_house_doors(site)
    frontage.hang_washing(site)
    frontage.dress_walls(site)
