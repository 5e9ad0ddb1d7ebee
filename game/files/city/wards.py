"""Turns a city file's tables into wards, their places and the ways between them."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path

from game.city.city import Affliction, Ban, Ward, Way
from game.city.contents import Deal, Place, Point, Result
from game.files.city.form import DealForm, PlaceForm, WardForm, WayForm
from game.files.city.names import Names
from game.files.content.references import named_file
from game.files.forms.spelling import plain
from game.files.scenario.form import Where
from game.files.scenario.placing import Placer
from game.files.streets.keeping import kept_street
from game.street.street import Square
from rules.city.wards import Card

CROWD_LENGTHS = (1, 8)


def points(outline: Iterable[Sequence[float]] | None) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in outline or ())


def _point(at: Sequence[float] | None) -> Point | None:
    return (at[0], at[1]) if at else None


def map_of(form: WardForm, names: Names) -> Path:
    """The ward's map: the file that it names, or a street that is always the same for its name."""
    place = f"ward ({form.name})"
    if form.street and not form.map:
        seed = zlib.crc32(plain(form.name).encode()) if form.seed is None else form.seed
        return kept_street(form.street, seed)
    if form.street or not form.map:
        raise names.refuse(place, 'give it either a map, or a kind such as street = "market".')
    if form.seed is not None:
        raise names.refuse(f"{place}, seed", "that is only for a ward with a kind of street.")
    return named_file(form.map, names.path, "map")


def ward(form: WardForm, names: Names, placer: Placer, street: int, kinds: set[str]) -> Ward:
    """The ward that `form` describes. `kinds` are the templates and races it may pity or loathe."""
    place = f"ward ({form.name})"
    if len(form.crowd) not in CROWD_LENGTHS:
        raise names.refuse(f"{place}, crowd", "give one number, or eight: one for each 3 hours.")
    card = Card(
        form.race,
        form.races,
        names.each(form.pities, kinds, "template or race", f"{place}, pities"),
        names.each(form.loathes, kinds, "template or race", f"{place}, loathes"),
        tuple(form.crowd),
        form.watch_after,
        form.prices,
    )
    party_at = _square(form.party_at, "party", placer, f"{place}, party_at")
    party_at = placer.heart() if party_at is None else party_at
    foes_at = _square(form.foes_at, "rivals", placer, f"{place}, foes_at")
    return Ward(
        form.name,
        card,
        street,
        party_at,
        placer.facing([party_at]) if foes_at is None else foes_at,
        form.description,
        tuple(
            Affliction(one.name, names.when_for_everybody(one.when, f"{place}, troubles"))
            for one in form.troubles
        ),
        tuple(
            Ban(
                names.one(one.race, kinds, "race", f"{place}, bans"),
                names.when_for_everybody(one.when, f"{place}, bans"),
            )
            for one in form.bans
        ),
        names.results(form.amiss, f"{place}, amiss"),
        form.miles,
        _point(form.at),
        points(form.outline),
    )


def _square(given: Where | None, usual: str, placer: Placer, place: str) -> Square | None:
    where = given or (usual if usual in placer.street.named else None)
    return None if where is None else placer.middle(placer.standing_room(where, place))


def place(form: PlaceForm, in_ward: str, names: Names) -> Place:
    here = f"place ({form.name})"
    subjects: dict[str, str] = {}
    answers: dict[str, tuple[Result, ...]] = {}
    for answer, result in zip(
        form.answer, names.results(form.answer, f"{here}, answer"), strict=True
    ):
        subject = subjects.setdefault(plain(answer.about), answer.about)
        answers[subject] = (*answers.get(subject, ()), result)
    return Place(
        form.name,
        in_ward,
        form.description,
        _point(form.at),
        form.hidden,
        names.when(form.when, here),
        names.results(form.gossip, f"{here}, gossip"),
        answers,
        names.results(form.find, f"{here}, find"),
        form.search,
        names.each(dict.fromkeys(form.sells), names.items, "item", f"{here}, sells"),
        form.fence,
        form.safe,
    )


def deal(form: DealForm, at: str, names: Names) -> Deal:
    here = f"deal ({form.name})"
    if not form.skill and (idle := form.model_fields_set & {"dc", "failure"}):
        raise names.refuse(here, f"'{min(idle)}' means nothing without a skill to roll. Name one.")
    failure = names.result(form.failure, f"{here}, failure") if form.failure else None
    return Deal(form.name, at, names.result(form, here), form.price, form.skill, form.dc, failure)


def ways(forms: Sequence[WayForm], wards: Sequence[Ward], names: Names) -> tuple[Way, ...]:
    """The ways that `forms` describe. With none, all `wards` inside the walls adjoin."""
    inside = [one.name for one in wards if not one.miles]
    if not forms:
        return tuple(Way("the streets", ends) for ends in combinations(inside, 2))
    built = []
    for number, form in enumerate(forms, 1):
        a, b = names.each(form.between, inside, "ward inside the walls", f"way {number}")
        if a == b:
            raise names.refuse(f"way {number}", "it must be between two different wards.")
        name = form.name or f"the way from {a} to {b}"
        built.append(Way(name, (a, b), form.hidden, form.slow, form.unwatched))
    reached = inside[:1]
    for name in reached:
        onward = [end for way in built if name in way.ends for end in way.ends]
        reached += [end for end in dict.fromkeys(onward) if end not in reached]
    if cut_off := [name for name in inside if name not in reached]:
        raise names.refuse(f"ward ({cut_off[0]})", f"no way leads to it from {inside[0]}. Add one.")
    return tuple(built)
