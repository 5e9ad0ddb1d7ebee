"""Starts a scene or a city from a ledger, and writes a fight to one."""

from dataclasses import replace
from pathlib import Path

from game.city.city import City, EarlierDeeds
from game.fight.debrief import visits
from game.fight.state.fight import Fight
from game.fight.state.scene import PARTY, LedgerSource, Role, Scene
from game.files.catalogue import stem_of
from game.files.content.library import bundled_library
from game.files.errors import FileError
from game.files.forms.spelling import plain, spaced
from game.files.ledger.model import WardLedger, fingerprint
from game.files.ledger.store import read_ledger
from rules.attitude import Scores
from rules.mob.memory import starting_points

UNTELLING = frozenset({"street", "map"})
"""Maps' names that many unrelated maps share."""


def usual_ward(map_path: Path, scenario: Path, name: str) -> str:
    """What to call the ward of the `scenario` called `name`, so that those on one map share it."""
    title = stem_of(map_path)
    if plain(title) in UNTELLING:
        folder = map_path.resolve().parent
        title = folder.name if folder == scenario.resolve().parent else name
    title = " ".join("".join(filter(str.isprintable, title.replace("_", " "))).split())[:80]
    return title[:1].upper() + title[1:] or "Street"


def ward_of(scene: Scene) -> str:
    return scene.ward or scene.name[:80]  # an older save does not say


def is_somebody(role: Role) -> bool:
    """Whether a ward knows `role` by name. "Thug 1" is another man in every fight."""
    numbered = role.name.split()[-1].isdecimal()
    stock = numbered or spaced(role.name) in bundled_library().templates
    return (role.side == PARTY or not stock) and not role.creature.animal


def from_ledger(scene: Scene, path: Path | None, ward: str | None = None) -> Scene:
    """`scene`, starting from the ledger at `path` in place of any other, or else from none."""
    roles, ward = list(scene.roles), ward or scene.ward
    for person, points in enumerate(scene.ledger.added if scene.ledger else ()):
        roles[person] = replace(roles[person], remembered=roles[person].remembered.minus(points))
    if path is None:
        return replace(scene, roles=tuple(roles), ward=ward, ledger=None)
    ledger, added = read_ledger(path), []
    for person, role in enumerate(roles):
        held = ledger.recall(ward, role.name).points if is_somebody(role) else Scores()
        roles[person] = replace(role, remembered=starting_points(role.remembered, held))
        added.append(roles[person].remembered.minus(role.remembered))
    source = LedgerSource(str(path.absolute()), ledger.hours_passed, tuple(added))
    return replace(scene, roles=tuple(roles), ward=ward, ledger=source)


def city_from_ledger(city: City, path: Path | None) -> City:
    """`city`, whose wards remember the party and any hirelings as the ledger at `path` does."""
    if path is None:
        return replace(city, ledger=None, earlier_deeds=())
    ledger, names = read_ledger(path), [*(one.name for one in city.party), *city.people]
    held = ((name, ward, ledger.recall(ward, name)) for name in names for ward in city.wards)
    deeds = tuple(
        EarlierDeeds(name, ward, one.points, one.for_good)
        for name, ward, one in held
        if any(one.points)
    )
    source = LedgerSource(str(path.absolute()), ledger.hours_passed)
    return replace(city, ledger=source, earlier_deeds=deeds)


def refuse_for_a_save(ledger: Path | None, save: Path) -> None:
    if ledger:
        raise FileError(save, "it is a save, and has its scores already. Leave out the ledger.")


def what_is_recalled(scene: Scene, side: str | None = None) -> str:
    """In a sentence, whose deed points a ledger has raised: of those on `side`, or of anybody."""
    added = zip(scene.roles, scene.ledger.added if scene.ledger else (), strict=False)
    known = [
        f"{role.name} ({_points(role.remembered)})"
        for role, points in added
        if any(points) and side in (None, role.side)
    ]
    nobody = f"nothing of the {side}" if side else "nothing of these fighters"
    return f"{scene.ward} remembers {', '.join(known) or nobody}."


def _points(points: Scores) -> str:
    return ", ".join(f"{name} {score}" for name, score in points._asdict().items() if score)


def ledger_path(scene: Scene) -> Path | None:
    """The ledger that `scene` starts from, if any."""
    return Path(scene.ledger.path) if scene.ledger else None


def with_fight(ledger: WardLedger, first: Fight, last: Fight, ward: str) -> WardLedger:
    """`ledger` with a fight counted in `ward`, as it went from its `first` moment to its `last`.

    A fight is known by how it began, so one that is undone and played again replaces itself.
    """
    scene = first.scene
    began = [(role.name, role.remembered) for role in scene.roles]
    known_by = fingerprint(scene.name, str(first.seed), began, scene.ledger and scene.ledger.hour)
    seen = [visit for role, visit in visits(last) if is_somebody(role)]
    return ledger.with_scene(known_by, f"{scene.name}, seed {first.seed}", ward, seen)
