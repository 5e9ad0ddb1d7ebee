"""Reads a city file, and the maps, scenarios and orders that it names."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.city import chart
from game.city.city import City, Goal, Ward
from game.city.contents import Job
from game.fight.state.scene import Scene
from game.files.catalogue import plans_for, stem_of
from game.files.city import fights, wards
from game.files.city.form import CityForm, GoalForm
from game.files.city.names import Names
from game.files.city.orders import find_orders, read_orders, standing_orders
from game.files.city.people import People
from game.files.content.creatures import Statistics
from game.files.content.house_rules import check_saves
from game.files.content.library import Library, bundled_library
from game.files.content.references import named_file, named_library, named_rules
from game.files.content.tables import changed
from game.files.content.townsfolk import MixForm, commoners, given_trades
from game.files.content.vocabulary import check_matches
from game.files.errors import FileError, blame
from game.files.forms.form import fill, read_toml
from game.files.ledger.scenes import city_from_ledger
from game.files.scenario.placing import Placer
from game.files.tiled import TiledStreet, read_map
from game.street.layout import lay_out
from game.street.paths import FAR
from rules.city.watches import time_of
from rules.rulebook import Rulebook

_NESTED = {
    "place": "ward.place",
    "person": "ward.place.person",
    "deal": "ward.place.deal",
    "twist": "job.twist",
}


@dataclass(frozen=True, eq=False)
class CityFile:
    path: Path
    city: City
    maps: tuple[TiledStreet, ...]  # one for each of the city's streets


def read_city(path: Path) -> CityFile:
    return build(read_toml(path), path)


def build(tables: dict[str, Any], path: Path) -> CityFile:
    """The city that `tables` describe. The files that they name are beside `path`."""
    _check_headers(tables, path)
    reader = _Reader(fill(CityForm, tables, path), path)
    city = reader.with_orders(reader.city())
    reader.check_room(city)
    if reader.form.ledger:
        city = city_from_ledger(city, named_file(reader.form.ledger, path, "ledger"))
    return CityFile(path, city, tuple(reader.maps.values()))


def _check_headers(tables: dict[str, Any], path: Path) -> None:
    for key, header in _NESTED.items():
        if key in tables:
            raise FileError(path, f"[[{key}]] belongs to another table. Write [[{header}]].")


class _Reader:
    def __init__(self, form: CityForm, path: Path) -> None:
        self.form, self.path = form, path
        ward_names = tuple(ward.name for ward in form.ward)
        self.names = Names(path, ward_names, tuple(form.lead), tuple(form.item))
        self.people = People(self.names, named_library(form.include, path).plus(form, path))
        self.maps: dict[tuple[Path, tuple[str, ...]], TiledStreet] = {}
        self.scenes: list[Scene] = []
        self.places = [(place, ward.name) for ward in form.ward for place in ward.place]
        self.persons = [(one, place.name) for place, _ in self.places for one in place.person]
        self.deals = [(deal, place.name) for place, _ in self.places for deal in place.deal]

    def check_names(self) -> None:
        form, distinct = self.form, self.names.distinct
        distinct(self.names.wards, "ward")
        distinct((place.name for place, _ in self.places), "place")
        distinct((deal.name for deal, _ in self.deals), "deal")
        distinct((row.name for row in form.encounter), "encounter")
        distinct((job.name for job in form.job), "job")
        everybody = [one.name for one in form.character] + [one.name for one, _ in self.persons]
        distinct(everybody, "character or person")

    def city(self) -> City:
        form, names, people = self.form, self.names, self.people
        rules = named_rules(form.rules, self.path)
        self.check_names()
        self.check_races(rules)
        if form.starts_at % rules.city.watch_hours:
            every = f"a watch begins every {rules.city.watch_hours} hours from midnight"
            raise names.refuse("starts_at", f"{every}. Choose such an hour.")
        districts, jobs = chart.lay_out_wards(self.wards()), self.jobs()
        places = {place.name: wards.place(place, ward, names) for place, ward in self.places}
        return City(
            name=form.name or stem_of(self.path),
            description=form.description,
            rules=rules,
            streets=tuple(tiled.street for tiled in self.maps.values()),
            scenes=tuple(self.scenes),
            wards=districts,
            party=tuple(map(people.member, form.character)),
            commoners=commoners(people.library, MixForm(), self.path, "crowd"),
            watchman=people.library.creature("watchman"),
            starts=time_of(1, form.starts_at),
            deadline=time_of(form.days + 1),
            goal=self.goal(form.goal or GoalForm()),
            coins=form.coins,
            lodging=form.lodging,
            ways=wards.ways(form.way, list(districts.values()), names),
            places=chart.lay_out_places(places, districts),
            people={one.name: people.person(one, at) for one, at in self.persons},
            deals={deal.name: wards.deal(deal, at, names) for deal, at in self.deals},
            items={name: people.item(name, item) for name, item in form.item.items()},
            leads={name: text or name for name, text in form.lead.items()},
            meetings={row.name: fights.meeting(row, people) for row in form.encounter},
            jobs=jobs,
            powers=people.library.powers,
            effects=people.library.effects,
            water=tuple(map(wards.points, form.water)),
        )

    def goal(self, form: GoalForm) -> Goal:
        when = self.names.when(form.when, "goal") if form.when else None
        return Goal(form.text, when, form.survive)

    def combatants(self) -> list[Statistics]:
        """Every character, person, foe and template."""
        form, templates = self.form, self.people.library.templates
        foes = [foe for row in form.encounter for foe in row.foes]
        return [*form.character, *(one for one, _ in self.persons), *foes, *templates.values()]

    def kinds(self) -> set[str]:
        """Every template and race that the file could mean."""
        races = {race for ward in self.form.ward for race in (ward.race, *ward.races)}
        return {*self.people.library.templates, *races, *(one.race for one in self.combatants())}

    def check_races(self, rules: Rulebook) -> None:
        figures = self.combatants()
        for ward in self.form.ward:
            with blame(self.path, f"ward ({ward.name}), race and races"):
                check_matches((one.race for one in figures), {ward.race, *ward.races}, "race")
        check_saves(figures, rules, self.path)

    def wards(self) -> dict[str, Ward]:
        built, kinds = {}, self.kinds()
        for form in self.form.ward:
            key = wards.map_of(form, self.names), tuple(form.walls)
            if key not in self.maps:
                self.maps[key] = read_map(*key)
            placer, street = Placer(self.maps[key].street, self.path), list(self.maps).index(key)
            built[form.name] = wards.ward(form, self.names, placer, street, kinds)
            folk = given_trades(self.people.library, form, self.path, f"ward ({form.name})")
            built[form.name] = replace(built[form.name], commoners=folk)
        return built

    def jobs(self) -> dict[str, Job]:
        party = [one.name for one in self.form.character]
        party += [one.name for one, _ in self.persons if one.wage is not None]
        built = {}
        for form in self.form.job:
            scenario = fights.scenario_of(form, self.names)
            key = scenario.tiled.path, tuple(scenario.form.walls if scenario.form else ())
            self.maps.setdefault(key, scenario.tiled)
            scene, street = len(self.scenes), list(self.maps).index(key)
            self.scenes.append(_in_city(scenario.scene, self.people.library))
            built[form.name] = fights.job(form, scenario, scene, street, self.people, party)
        return built

    def with_orders(self, city: City) -> City:
        form, name = self.form, self.form.standing_orders
        if name is None:
            return replace(city, orders=standing_orders(form, city, self.path))
        if form.order:
            raise self.names.refuse("standing_orders", "the file has orders of its own. Keep one.")
        beside = "." in name and named_file(name, self.path, "standing_orders")
        if not (beside or plans_for(self.path)):
            wanted = self.path.parent / "plans" / stem_of(self.path) / f"{name}.toml"
            raise self.names.refuse("standing_orders", f"there is no file '{wanted}'.")
        return replace(city, orders=read_orders(beside or find_orders(name, self.path), city))

    def check_room(self, city: City) -> None:
        """Refuse `city` if a ward's map lacks a square for everyone who may fight there."""
        party = len(city.party) + sum(one.wage is not None for one in city.people.values())
        for ward in city.wards.values():
            street = city.streets[ward.street]
            rows = [
                row for row in city.meetings.values() if ward.name in (row.wards or [ward.name])
            ]
            needed = party + max([1, *(len(row.foes) for row in rows)])
            for square in ward.party_at, ward.foes_at:
                if (room := int((lay_out(street).field((square,)) < FAR).sum())) < needed:
                    problem = f"its fights need {needed} connected open squares, and find {room}."
                    raise self.names.refuse(f"ward ({ward.name})", f"{problem} Use a larger map.")


def _in_city(scene: Scene, city: Library) -> Scene:
    """A job's `scene`, with the `city`'s powers and effects wherever it defines none of its own."""
    usual = bundled_library()
    return replace(
        scene,
        powers={**city.powers, **changed(scene.powers, usual.powers)},
        effects={**city.effects, **changed(scene.effects, usual.effects)},
    )
