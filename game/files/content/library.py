"""The creatures, powers and effects that a scenario can name: those bundled, and its own."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace
from pydantic import Field

from game.files.bundled import bundled
from game.files.content.amounts import ANYONE
from game.files.content.creatures import Statistics
from game.files.content.effects import EffectForm
from game.files.content.potions import potions
from game.files.content.powers import PowerForm
from game.files.content.tokens import find_token
from game.files.errors import FileError, blame
from game.files.forms.form import Form, Word, fill, known_name, look_up, read_toml
from game.files.forms.spelling import joined, respelt
from rules.attitude import Deed
from rules.d20.creature import Creature
from rules.d20.effects import STUDY, ActiveEffect, Effect
from rules.d20.operations import Damage, Slay
from rules.d20.powers import Power
from rules.d20.profile import Profile
from rules.d20.profiling import profile_of
from rules.rulebook import standard_rules

GRANTED_ACTIONS = (STUDY,)
"""The actions that nobody may take unless an effect grants them."""

EFFECT_HEADINGS = ("effect", "condition", "feat")

_FROM_HOLDS = ("grappling", "pinned")


class LibraryForm(Form):
    """The tables that define things, in a scenario, a city or an included file."""

    creature: dict[Word, Statistics] = Field(default_factory=dict)
    power: dict[Word, PowerForm] = Field(default_factory=dict)
    effect: dict[Word, EffectForm] = Field(default_factory=dict)
    condition: dict[Word, EffectForm] = Field(default_factory=dict)
    feat: dict[Word, EffectForm] = Field(default_factory=dict)

    def effect_forms(self) -> list[tuple[str, str, EffectForm]]:
        """The heading, name and table of each effect, whichever heading it is under."""
        return [
            (heading, name, form)
            for heading in EFFECT_HEADINGS
            for name, form in getattr(self, heading).items()
        ]


@dataclass(frozen=True)
class Library:
    templates: dict[str, Statistics] = field(default_factory=dict)
    powers: dict[str, Power] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)

    def including(self, path: Path) -> "Library":
        return self.plus(fill(LibraryForm, read_toml(path), path), path)

    def plus(self, form: LibraryForm, path: Path) -> "Library":
        """This library and what `form` defines, which replaces whatever has the same name."""
        larger = Library(dict(self.templates), self._powers_besides(form), dict(self.effects))
        defined = self._effects_in(form, path)
        effect_named = partial(_effect_named, {*self.effects, *defined}, path)
        grantable = {*GRANTED_ACTIONS, *larger.powers, *form.power}
        for name, (place, written) in defined.items():
            grant_named = partial(
                known_name,
                known=grantable,
                what="action or power",
                path=path,
                place=f"{place}, grants",
            )
            effect = written.effect(name, partial(effect_named, place), grant_named)
            with blame(path, f"{place}, includes"):
                _check_includes(effect)
            larger.effects[name] = effect
        powers = {
            name: larger._with_deed(power.power(name, partial(effect_named, f"power {name}")))
            for name, power in form.power.items()
        }
        larger.powers.update(potions(powers.values()) | powers)
        for name, statistics in form.creature.items():
            larger.templates[name] = larger.resolve(statistics, path, f"creature {name}")
        return larger

    def _powers_besides(self, form: LibraryForm) -> dict[str, Power]:
        """The powers that `form` does not define, however it joins the words of their names."""
        granted = {name for effect in self.effects.values() for name in effect.grants}
        own = set(map(joined, form.power))
        return {
            name: power
            for name, power in self.powers.items()
            if name in granted or name in form.power or joined(name) not in own
        }

    def _effects_in(self, form: LibraryForm, path: Path) -> dict[str, tuple[str, EffectForm]]:
        """The place and table of each effect in `form`, spelt as any that it replaces is."""
        defined: dict[str, tuple[str, EffectForm]] = {}
        places: dict[str, str] = {}
        for heading, name, written in form.effect_forms():
            place = f"{heading} {name}"
            if (first := places.setdefault(joined(name), place)) != place:
                raise FileError(path, f"{place}: it has the same name as {first}. Keep one.")
            defined[respelt(name, self.effects)] = place, written
        return defined

    def _with_deed(self, power: Power) -> Power:
        """`power` with the deed that it must be, if its file names none."""
        if power.deed:
            return power
        slow = [
            ranked.trigger.impact
            for effect in power.impact.effects
            for ranked in self._profile(effect).triggered(("turn start",))
        ]
        if any(one.has(Damage, Slay) for one in (power.impact, *slow)):
            return replace(power, deed=Deed.VIOLENCE)
        return replace(power, deed=Deed.GREAT_HELP) if power.heals else power

    def resolve(self, statistics: Statistics, path: Path, place: str) -> Statistics:
        """`statistics` laid over their template's. Errors point to `place` in `path`."""
        statistics = own = self._respelt(statistics, path, place)
        if statistics.template is not None:
            base = look_up(statistics.template, self.templates, "template", path, place)
            statistics = statistics.over(base)
        statistics = self._with_spell_levels(statistics, path, place)
        with blame(path, place):
            _check_slots(statistics)
            _check_regeneration(own, statistics)
            if statistics.full_attack or statistics.damage_reduction:
                statistics.creature("")
        return statistics

    def _with_spell_levels(self, statistics: Statistics, path: Path, place: str) -> Statistics:
        """`statistics` with the level of each spell that is cast from a slot."""
        levelled = {}
        for name, uses in statistics.powers.items():
            if uses.supply == "slots" and uses.spell_level is None:
                if (level := self.powers[name].spell_level) is None:
                    raise FileError(path, f"{place}: '{name}' is no spell, so it has no slots.")
                levelled[name] = uses.model_copy(update={"spell_level": level})
        if not levelled:
            return statistics
        return statistics.model_copy(update={"powers": statistics.powers | levelled})

    def _respelt(self, statistics: Statistics, path: Path, place: str) -> Statistics:
        """`statistics` with its look, powers and feats spelt as defined, and its token found."""
        look = known_name(statistics.look, bundled_looks(), "look", path, f"{place}, look")
        powers = {
            known_name(name, self.powers, "power", path, f"{place}, powers"): uses
            for name, uses in statistics.powers.items()
        }
        for typed, uses in statistics.spells.items():
            name = respelt(f"{typed} spell", self.powers)  # where an older power has its name
            name = name if name in self.powers else typed
            powers[known_name(name, self.powers, "spell", path, f"{place}, spells")] = uses
        feats = self._feats(statistics, path, f"{place}, feats")
        with blame(path, f"{place}, token"):
            token = statistics.token and str(find_token(statistics.token, path))
        names = {"look": look, "token": token, "powers": powers, "feats": feats}
        # Setting one that was not given would override the template's.
        given = {key: names[key] for key in names.keys() & statistics.model_fields_set}
        spells = {"powers": powers, "spells": {}} if statistics.spells else {}
        return statistics.model_copy(update=given | spells)

    def _feats(self, statistics: Statistics, path: Path, place: str) -> dict[str, int | None]:
        """The `feats` of `statistics`, respelt. One may be named twice if the two agree."""
        named = partial(_effect_named, self.effects, path, place)
        ranks: dict[str, int | None] = {}
        for typed, rank in statistics.written_feats():
            self._check_is_no_power(typed, path, place)
            name = named(typed)
            both = {ranks.get(name, rank), rank}
            if len(both - {None}) > 1 or both == {None, 0}:
                raise FileError(
                    path, f"{place}: '{name}' is given twice, and they differ. Keep one."
                )
            ranks[name] = ranks.get(name) if rank is None else rank
        feats = {name: ranks[name] for name in map(named, statistics.feats)}
        for name, rank in feats.items():
            if rank != 0 and (name == "prone" or "helpless" in self._profile(name).traits):
                raise FileError(path, f"{place}: a feat never ends, so it cannot be '{name}'.")
        return feats

    def _check_is_no_power(self, feat: str, path: Path, place: str) -> None:
        name = respelt(feat, self.powers)
        if name in self.powers and respelt(feat, self.effects) not in self.effects:
            key = "spells" if self.powers[name].is_spell else "powers"
            mend = f'Write {key} = {{ "{name}" = 1 }}, with the number of uses.'
            raise FileError(path, f"{place}: '{name}' has uses, so it is not a feat. {mend}")

    def _profile(self, effect: str) -> Profile:
        """All that `effect` does, with those that it includes."""
        return profile_of(standard_rules(), self.effects, ANYONE, [ActiveEffect(effect)])

    def name_for(self, template: str) -> str:
        """What a fighter made from `template` is called, if he has no name of his own."""
        statistics = self.templates.get(template)
        return (statistics and statistics.called) or template.capitalize()

    def creature(self, template: str) -> Creature:
        return self.templates[template].creature(template)


def _effect_named(known: Collection[str], path: Path, place: str, typed: str) -> str:
    name = known_name(typed, known, "effect", path, place)
    if name in _FROM_HOLDS:
        raise FileError(path, f"{place}: only a grapple can leave somebody {name}.")
    return name


def _check_slots(statistics: Statistics) -> None:
    """Slots that have all been spent are written as 0, so only a missing level is a slip."""
    for name, uses in statistics.powers.items():
        level = uses.spell_level
        if uses.supply == "slots" and level not in statistics.spell_slots:
            raise ValueError(
                f"'{name.removesuffix(' spell')}' is cast from slots, but there are none of level "
                f"{level}. Add such as spell_slots = {{ {level} = 2 }}, or give it uses of its own."
            )


def _check_regeneration(own: Statistics, whole: Statistics) -> None:
    """`regeneration = 0` is no slip: it takes away a template's."""
    given = whole.regeneration or "regeneration" in own.model_fields_set
    if own.regeneration_stopped_by and not given:
        raise ValueError(
            "regeneration_stopped_by: it has no regeneration to stop. Add such as regeneration = 5."
        )


def _check_includes(effect: Effect) -> None:
    if effect.name in effect.includes:
        raise ValueError("an effect cannot include itself. To add to one, give yours another name.")
    if "prone" in effect.includes:
        raise ValueError(
            'nobody could stand up from that. Give a power or a trigger condition = "prone".'
        )


@cache
def bundled_looks() -> dict[str, object]:
    return dict(read_toml(bundled("assets") / "figures.toml")["looks"])


@cache
def bundled_feats() -> frozenset[str]:
    """The bundled effects that a creature has for good, and not from a power or as a condition."""
    given = {name for power in bundled_library().powers.values() for name in power.impact.effects}
    return frozenset(read_toml(bundled("assets") / "feats.toml")["effect"]) - given


@cache
def bundled_library() -> Library:
    assets = bundled("assets")
    names = "effects", "feats", "powers", "creatures", "trades"
    paths = [*(assets / f"{name}.toml" for name in names), *sorted(assets.glob("spells/*.toml"))]
    # They are read as one, since a spell may name an effect from any of them.
    tables: dict[str, dict[str, object]] = {}
    for path in paths:
        for heading, named in read_toml(path).items():
            if twice := tables.setdefault(heading, {}).keys() & named.keys():
                raise FileError(path, f"{heading} {min(twice)} is defined in another file too.")
            tables[heading] |= named
    return Library().plus(fill(LibraryForm, tables, assets), assets)
