"""What the lab is asked to play: a scenario or a save with plans, or a city with its orders."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.city.left_out import omissions_in_city
from game.cli.opening import open_save, open_with_plan, open_with_warnings
from game.expert.levels import ALL_QUICK, Level, Levels
from game.fight.narration.narrator import counted
from game.fight.state.left_out import Omission, omissions_in
from game.files.city import open_city_file, open_orders
from game.files.errors import FileError
from game.files.kinds import is_campaign_save, is_city, is_save
from game.files.plans.reading import open_plan
from game.files.saves.playing_on import NONE, to_play_on
from game.files.scenario.overrides import setting_text, vary
from game.files.tiled import TiledStreet
from game.lab.campaigns import CampaignTrial
from game.lab.quoting import shell_command
from game.lab.trials import FightTrial, Trial, trial_name

SAVED = "saved"
"""Names the plan that a save has in it."""


class Entry(NamedTuple):
    """One way of playing that is asked for."""

    plan: str | None  # None for what the scene would do anyway
    levels: Levels

    @classmethod
    def named(cls, word: str, scene: str, levels: Levels) -> "Entry":
        """The entry for a `word` that `compare` is given in place of a plan, or for that plan."""
        from_a_save = is_save(Path(scene))
        no_plan = NONE if from_a_save else None
        if word.casefold() == Level.EXPERT:
            return cls(no_plan, levels._replace(party=Level.EXPERT))
        if word.casefold() == NONE:
            return cls(no_plan, levels)
        return cls(None if from_a_save and word.casefold() == SAVED else word, levels)

    def command(
        self,
        scene: str,
        settings: Sequence[str] = (),
        usual: Levels = ALL_QUICK,
        ledger: Path | None = None,
    ) -> str:
        """The command that shows this entry's fights, given a seed. A save has `usual` levels."""
        words = ["huecry", "play", scene, *(["--plan", self.plan] if self.plan else [])]
        words += [word for setting in settings for word in ("--set", setting)]
        words += ["--ledger", str(ledger)] if ledger else []
        for side, level in self.levels._asdict().items():
            words += [] if level is getattr(usual, side) else [f"--{side}", level]
        return shell_command([*words, "--auto"])


@dataclass(frozen=True)
class Subject:
    title: str
    trials: Sequence[Trial]
    commands: Sequence[str]  # to watch each trial, given a seed
    left_out: Sequence[Omission]
    tiled: TiledStreet | None = None  # a city has no one map

    def counted(self, number: int) -> str:
        return counted(number, "fight" if self.tiled else "campaign")


def _told_apart(names: list[str]) -> list[str]:
    return [name if names.count(name) == 1 else f"{name} ({n})" for n, name in enumerate(names, 1)]


def with_plans(
    scene: str, entries: Sequence[Entry], settings: list[str], ledger: Path | None, *, traced: bool
) -> Subject:
    commands = [entry.command(scene, settings, ledger=ledger) for entry in entries]
    if is_city(scene):
        return _in_the_city(scene, entries, settings, ledger, commands)
    if is_save(Path(scene)):
        saved = open_save(Path(scene), None, None, settings, ledger)
        starts = [to_play_on(saved, Path(scene), entry.plan) for entry in entries]
        plans, pasts = [one.plan for one in starts], [one.moments for one in starts]
        fight = saved.history().fight
        setting, tiled = fight.scene, saved.tiled
        title = f"{setting.name}, from round {fight.round}"
        commands = [entry.command(scene, usual=saved.levels) for entry in entries]
    else:
        scenario, first = open_with_plan(scene, entries[0].plan, settings, ledger)
        plans = [first, *(open_plan(entry.plan, scenario) for entry in entries[1:])]
        pasts = [()] * len(plans)
        setting, tiled, title = scenario.scene, scenario.tiled, scenario.scene.name
    levels = [entry.levels for entry in entries]
    names = _told_apart(list(map(trial_name, plans, levels)))
    trials = [
        FightTrial(name, setting, plan, traced=traced, levels=level, past=past)
        for name, plan, level, past in zip(names, plans, levels, pasts, strict=True)
    ]
    return Subject(title, trials, commands, omissions_in(setting), tiled)


def _in_the_city(
    name: str,
    entries: Sequence[Entry],
    settings: list[str],
    ledger: Path | None,
    commands: list[str],
) -> Subject:
    if settings:
        raise FileError(name, "--set changes a scenario, and this is a city. Edit a copy of it.")
    if is_campaign_save(Path(name)):
        raise FileError(name, "it is a saved campaign. The lab plays a city from its first watch.")
    if any(entry.levels != ALL_QUICK for entry in entries):
        raise FileError(
            name,
            "the lab plays campaigns only at the quick level, since an expert must study each "
            "new fight for some seconds. For one campaign with an expert, use: huecry run",
        )
    file = open_city_file(name, ledger)
    orders = [open_orders(entry.plan, file) for entry in entries]
    names = _told_apart([one.name for one in orders])
    trials = [
        CampaignTrial(title, file.city, one) for title, one in zip(names, orders, strict=True)
    ]
    return Subject(file.city.name, trials, commands, omissions_in_city(file.city))


def with_variants(
    scene: str, entry: Entry, variants: list[dict[str, Any]], *, traced: bool
) -> Subject:
    if is_city(scene) or is_save(Path(scene)):
        kind = "city" if is_city(scene) else "save"
        raise FileError(scene, f"it is a {kind}, and a sweep changes a scenario.")
    scenario, trials, commands = open_with_warnings(scene), [], []
    for variant in variants:
        changes = [setting_text(*setting) for setting in variant.items()]
        varied = vary(scenario, entry.plan, variant)
        trials.append(FightTrial(" ".join(changes), *varied, traced=traced, levels=entry.levels))
        commands.append(entry.command(scene, changes))
    left_out = omissions_in(*(trial.scene for trial in trials))
    return Subject(scenario.scene.name, trials, commands, left_out, scenario.tiled)
