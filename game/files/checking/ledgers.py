"""What `check` says of a ledger, alone or with the scenario or city that names it."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from game.fight.narration.narrator import counted
from game.fight.state.scene import LedgerSource
from game.files.checking.reports import Report
from game.files.forms.spelling import near_miss, plain, respelt
from game.files.ledger.model import Memory
from game.files.ledger.store import read_ledger
from game.files.ledger.wording import fate_of, span_of


def check_ledger(path: Path) -> Report:
    ledger = read_ledger(path)
    written = counted(len(ledger.scenes), "scene")
    lines = [f"Time passed: {span_of(ledger.hours_passed)}. Written: {written}."]
    memories = []
    for ward in ledger.wards:
        lines.append(ward)
        for one in ledger.in_ward(ward):
            hours = ledger.hours_left(one)
            lines.append(f"  {one.character}: {_scores(one)}. {fate_of(hours)}.")
            memories.append(
                {"ward": ward, "character": one.character, **one.scores._asdict()}
                | {"deeds": one.points._asdict(), "for_good": hours is None, "hours_left": hours}
            )
    facts = {"hours_passed": ledger.hours_passed, "memories": memories}
    wards = list(map(plain, ledger.wards))
    warnings = [
        f"the wards '{ward}' and '{other}' are very alike. Spell them alike if they are one."
        for place, ward in enumerate(wards)
        if (other := near_miss(ward, wards[:place]))
    ]
    return Report("ledger", facts, lines, warnings)


def missed_memories(
    source: LedgerSource | None, wards: Collection[str], people: Collection[str]
) -> list[str]:
    """Warnings about names in the ledger `source` that only just miss these `wards` or `people`."""
    memories = read_ledger(Path(source.path)).memories.values() if source else ()
    here = [one for one in memories if respelt(one.ward, wards) in wards]
    return [
        *_near_misses((one.ward for one in memories), wards, "ward"),
        *_near_misses((one.character for one in here), people, "character"),
    ]


def _near_misses(written: Iterable[str], known: Collection[str], what: str) -> Iterator[str]:
    by_plain_name = {plain(name): name for name in known}
    for name in dict.fromkeys(written):
        if respelt(name, known) not in known and (meant := near_miss(plain(name), by_plain_name)):
            yield (
                f"the ledger's {what} '{name}' is not '{by_plain_name[meant]}', so its scores are "
                "not used. Spell them alike if they are one."
            )


def _scores(one: Memory) -> str:
    parts = zip(one.scores._asdict().items(), one.standing, strict=True)
    return ", ".join(
        f"{name} {score}" + f" ({standing} of it standing)" * bool(standing)
        for (name, score), standing in parts
    )
