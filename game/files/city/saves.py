"""A saved campaign: versioned JSON that holds its city, so that it needs no other file."""

import json
import typing
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.city import prospects, staging
from game.city.city import City
from game.city.events import Event
from game.city.journal import entries
from game.city.state import Campaign
from game.fight.scene import Role, Scene
from game.files.catalogue import CAMPAIGN_SAVE
from game.files.city.reading import CityFile
from game.files.house_rules import with_house_rules
from game.files.saves import Saved, archive
from game.files.saves.backdrop import dump_backdrop, parse_backdrop
from game.files.saves.codec import dump, parse, parse_fields
from game.files.saves.origin import Origin
from game.files.saves.scenes import dump_scene, dump_street, parse_scene, parse_street

FORMAT = "hue-and-cry campaign"
VERSION = 1
SUFFIX = CAMPAIGN_SAVE

_EVENTS = {kind.__name__.lower(): kind for kind in typing.get_args(Event)}
_NOT_PLAIN = ("rules", "streets", "scenes")


@dataclass(frozen=True)
class SavedCampaign:
    """To save from another thread, give it a clone of the campaign."""

    file: CityFile
    campaign: Campaign
    fight: Saved | None = None  # the waiting fight, if it has begun
    origin: Origin | None = field(default=None, compare=False)  # if it was read from a file


def is_campaign_save(path: Path) -> bool:
    return path.suffix.casefold() == SUFFIX


def snapshot(campaign: Campaign) -> dict[str, Any]:
    """Two campaigns in one city are in the same state if their snapshots are equal."""
    journal = [{"type": type(event).__name__.lower()} | dump(event) for event in campaign.journal]
    state: dict[str, Any] = dump(campaign, skip=("city", "journal"))
    return state | {"journal": journal}


def save(saved: SavedCampaign, path: Path) -> None:
    fight = "null" if saved.fight is None else archive.unclosed(saved.fight) + "}"
    parts = {
        "format": json.dumps(FORMAT),
        "version": str(VERSION),
        "campaign": json.dumps(snapshot(saved.campaign)),
        "city": _city_json(saved.file),
        "fight": fight,
    }
    archive.write_sealed(path, "{" + ",\n".join(f'"{key}":{text}' for key, text in parts.items()))


@lru_cache(maxsize=2)
def _city_json(file: CityFile) -> str:
    """Painting the maps is slow, and is done only for the first save."""
    city = file.city
    stored = dump(city, skip=("streets", "scenes")) | {
        "streets": [dump_street(street) for street in city.streets],
        "scenes": [dump_scene(scene) | {"roles": dump(scene.roles)} for scene in city.scenes],
        "maps": [dump_backdrop(tiled) for tiled in file.maps],
        "path": str(file.path.resolve()),
    }
    return json.dumps(stored, separators=(",", ":"))


def load(path: Path) -> SavedCampaign:
    origin = Origin.of(path)
    saved = archive.parsed(_parse, archive.read_sealed(path, FORMAT, VERSION), path)
    return replace(saved, origin=origin)


def _parse(data: dict[str, Any], path: Path) -> SavedCampaign:
    file, state = _parse_city(data["city"], path), dict(data["campaign"])
    journal = [parse(_EVENTS[event.pop("type")], event) for event in state.pop("journal")]
    campaign = Campaign(city=file.city, journal=journal, **parse_fields(Campaign, state))
    fight = archive.parse_saved(data["fight"], path) if data["fight"] else None
    _check(campaign, fight)
    return SavedCampaign(file, campaign, fight)


def _parse_city(data: dict[str, Any], path: Path) -> CityFile:
    streets = tuple(map(parse_street, data["streets"]))
    city = City(
        rules=with_house_rules(data["rules"], path),
        streets=streets,
        scenes=tuple(_parse_scene(scene, path) for scene in data["scenes"]),
        **parse_fields(City, {key: data[key] for key in data if key not in _NOT_PLAIN}),
    )
    pairs = zip(data["maps"], streets, strict=True)
    maps = tuple(parse_backdrop(look, street, path.parent) for look, street in pairs)
    return CityFile(Path(data["path"]), city, maps)


def _parse_scene(data: dict[str, Any], path: Path) -> Scene:
    roles = parse(tuple[Role, ...], data.pop("roles"))
    return replace(parse_scene(data, path), roles=roles)


def _check(campaign: Campaign, fight: Saved | None) -> None:
    """Look up every name now, so that an edited save is refused and does not fail in play."""
    city = campaign.city
    starts = [(w.street, at) for w in city.wards.values() for at in (w.party_at, w.foes_at)]
    squares = [(city.streets[street], at) for street, at in starts]
    for job in city.jobs.values():
        scene = city.scenes[job.scene]
        roles = [*scene.roles, *(role for twist in job.twists for role in twist.extra)]
        moved = [at for twist in job.twists for at in twist.start.values()]
        squares += [(scene.street, at) for at in [*moved, *(role.at for role in roles)]]
    if not all(at >= 0 and street.can_stand(at) for street, at in squares):
        raise ValueError("somebody is off the map")
    if campaign.time % campaign.rules.watch_hours:
        raise ValueError("the clock is between two watches")
    entries(city, campaign.journal)
    for name in [*campaign.characters, *(member.name for member in city.party)]:
        prospects.prospects(campaign, name)
    staged = staging.stage(campaign)
    if fight and (staged is None or fight.moments[0].fight.scene.name != staged.scene.name):
        raise ValueError("its fight is not the one that is waiting")
