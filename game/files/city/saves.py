"""A saved campaign: versioned JSON that holds its city, so that it needs no other file."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import Raw, Struct

from game.city import prospects, staging
from game.city.city import City
from game.city.events import Event
from game.city.journal import entries
from game.city.state import Campaign
from game.expert.levels import ALL_QUICK, Levels
from game.files.catalogue import CAMPAIGN_SAVE
from game.files.city.reading import CityFile
from game.files.saves import Saved
from game.files.saves.archive import StoredFight, dump_saved, parse_saved
from game.files.saves.backdrop import Backdrop, dump_backdrop, parse_backdrop
from game.files.saves.edited import check_edited
from game.files.saves.envelope import read_sealed, refusing_damage, write_sealed
from game.files.saves.forms import one_of, record, several
from game.files.saves.migrations import CAMPAIGN_FORMAT, VERSION
from game.files.saves.origin import Origin
from game.files.saves.scenes import RULES, SCENE, STREET, over_the_bundled
from game.files.saves.sound_scenes import check_commoners, check_creature, check_definitions
from rules.d20.creature import Creature

SUFFIX = CAMPAIGN_SAVE

CITY = record(City, rules=RULES, streets=several(STREET), scenes=several(SCENE))
CAMPAIGN = record(Campaign, without=("city",), journal=several(one_of(get_args(Event)), list))


class StoredCityFile(Struct):
    path: str
    city: CITY.stored  # type: ignore[name-defined]
    maps: list[Backdrop]


class StoredCampaign(Struct):
    format: str
    version: int
    campaign: CAMPAIGN.stored  # type: ignore[name-defined]
    file: Raw  # a `StoredCityFile`
    fight: StoredFight | None
    levels: Levels = ALL_QUICK


@dataclass(frozen=True)
class SavedCampaign:
    """To save from another thread, give it a clone of the campaign."""

    file: CityFile
    campaign: Campaign
    fight: Saved | None = None  # the waiting fight, if it has begun
    origin: Origin | None = field(default=None, compare=False)  # if it was read from a file
    levels: Levels = ALL_QUICK  # of the fights that are opened in the window


def save(saved: SavedCampaign, path: Path) -> None:
    campaign, file = CAMPAIGN.dump(saved.campaign), Raw(_city_json(saved.file))
    fight = dump_saved(saved.fight) if saved.fight else None
    write_sealed(
        path, StoredCampaign(CAMPAIGN_FORMAT, VERSION, campaign, file, fight, saved.levels)
    )


@lru_cache(maxsize=2)
def _city_json(file: CityFile) -> bytes:
    """Painting the maps is slow, and is done only for the first save."""
    maps = [dump_backdrop(tiled) for tiled in file.maps]
    return msgspec.json.encode(StoredCityFile(str(file.path.resolve()), CITY.dump(file.city), maps))


def load(path: Path) -> SavedCampaign:
    origin, (content, edited) = Origin.of(path), read_sealed(path, CAMPAIGN_FORMAT)
    with refusing_damage(path):
        stored = msgspec.json.decode(content, type=StoredCampaign)
        file = _parse_city(msgspec.json.decode(stored.file, type=StoredCityFile), path)
        campaign = CAMPAIGN.parse(stored.campaign, city=file.city)
        fight = parse_saved(stored.fight, path) if stored.fight else None
        _check(campaign, fight)
        if fight and edited:
            check_edited(fight.moments)
    return SavedCampaign(file, campaign, fight, origin, stored.levels)


def _parse_city(stored: StoredCityFile, path: Path) -> CityFile:
    city = over_the_bundled(CITY.parse(stored.city))
    pairs = zip(stored.maps, city.streets, strict=True)
    maps = tuple(parse_backdrop(look, street, path.parent) for look, street in pairs)
    return CityFile(Path(stored.path), city, maps)


def _creatures(campaign: Campaign) -> list[Creature]:
    """All but those in the city's scenes, which are checked with their scenes."""
    city = campaign.city
    owners: list[Any] = [*city.party, *city.commoners, *city.people.values()]
    owners += [role for ward in city.wards.values() for role in ward.commoners]
    owners += campaign.characters.values()
    owners += [foe for meeting in city.meetings.values() for foe in meeting.foes]
    owners += [role for job in city.jobs.values() for twist in job.twists for role in twist.extra]
    return [city.watchman, *(owner.creature for owner in owners)]


def _check(campaign: Campaign, fight: Saved | None) -> None:
    """Look up every name now, so that an edited save is refused and does not fail in play."""
    city = campaign.city
    check_definitions(city.effects, city.powers, city.rules)
    for creature in _creatures(campaign):
        check_creature(creature, city.effects, city.powers)
    for usual in city.commoners, *(scene.commoners for scene in city.scenes):
        for ward in city.wards.values():
            check_commoners(ward.townsfolk(usual))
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
