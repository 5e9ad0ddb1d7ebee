"""Reads a plan file. It names orders from a fixed list, and so can never run code."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PlainValidator

from game.fight.actions.stances import stances_of
from game.fight.state.fighter import Fighter
from game.fight.state.parts import Request
from game.fight.state.scene import Scene
from game.files.catalogue import find, plans_for, stem_of
from game.files.content.vocabulary import Skill
from game.files.errors import FileError
from game.files.forms.form import (
    Bonus,
    Caseless,
    Feet,
    Form,
    InPerCent,
    Name,
    OneOrMore,
    Prose,
    Whole,
    Word,
    fill,
    known_name,
    look_up,
    read_written,
    spelt_as,
)
from game.files.forms.spelling import respelt
from game.files.forms.toml_text import toml_table, toml_value
from game.files.scenario.form import Round, Tactic, Where
from game.files.scenario.placing import Placer
from game.files.scenario.reading import Scenario
from game.tactics.orders import AIMED, ORDERS
from game.tactics.plans import NO_PLAN, Condition, Order, Plan, Script, Test
from game.tactics.roles import TACTICS
from game.tactics.single_acts import PLAIN_ACTS, takes
from rules.attitude import HELPS
from rules.d20.powers import AimedAt
from rules.mob.influence import usable_skills


def _flag_or_name(value: Any) -> bool | str:
    if not isinstance(value, bool | str):
        raise ValueError("it must be true, false or the name of a spectacle")
    return value


class TestForm(Form):
    round: Round | None = None
    spectacle: Annotated[bool | str | None, PlainValidator(_flag_or_name)] = None
    odds: Annotated[InPerCent, Field(ge=0, le=100)] | None = None
    near: Feet | None = None
    target_at: Where | None = None
    target_down: bool | None = None
    studied: bool | None = None
    alarm: bool | None = None
    noticed: bool | None = None
    hurt: bool | None = None
    positive: Bonus | None = None
    foe_near: Feet | None = None
    friend_down: bool | None = None
    ready: bool | None = None


ConditionForm = Annotated[list[TestForm], OneOrMore, Field(default_factory=list)]


class OrderForm(Form):
    do: Annotated[Word, spelt_as(ORDERS)]
    target: Name | None = None
    to: Where | None = None
    by: Where | None = None
    power: Word | None = None
    request: Annotated[Request, Caseless] = Request.SURRENDER
    skill: Skill | None = None
    tactic: Tactic = "attack"
    furtive: bool = False
    patient: bool = False
    nonlethal: bool | None = None
    option: Word | None = None
    defensively: bool = False
    stance: Word | None = None
    rank: Annotated[Whole, Field(ge=1, le=100)] = 1
    within: Feet = 10
    only_if: ConditionForm
    until: ConditionForm


class ScriptForm(Form):
    name: Annotated[list[Name], OneOrMore]
    orders: list[OrderForm] = Field(default_factory=list)
    fallback: Tactic | None = None
    abandon_if: ConditionForm


class PlanForm(Form):
    name: Name | None = None
    description: Prose = ""
    fighter: Annotated[list[ScriptForm], OneOrMore] = Field(default_factory=list)


KEYS = {
    "go": {"to", "furtive"},
    "run": {"to"},
    "shadow": {"within"},
    "hold": {"to", "within"},
    "leave": {"by", "furtive"},
    "use": {"power", "to", "furtive", "option", "defensively"},
    "talk": {"request", "skill", "patient"},
    "attack": {"nonlethal", "stance", "rank"},
    "strike": {"furtive"},
    "shoot": {"furtive", "stance", "rank"},
    "fight": {"tactic"},
} | {act: {"furtive"} for act in PLAIN_ACTS if takes(act, "furtive")}
"""What each order takes, beyond the keys that any may have."""

FOR_ANY_ORDER = {"do", "target", "only_if", "until"}
ABOUT_THE_TARGET = {"odds", "near", "target_at", "target_down", "studied"}


def open_plan(name: str | Path | None, scenario: Scenario) -> Plan:
    """A plan file, or one of the scenario's own plans by name."""
    if name is None:
        return NO_PLAN
    path = find_plan(name, scenario)
    return plan_from(read_written(path), scenario.scene, path)


def find_plan(name: str | Path, scenario: Scenario) -> Path:
    return find(str(name), plans_for(scenario.path), "plan for this scenario")


def plan_from(tables: dict[str, Any], scene: Scene, path: Path) -> Plan:
    form = fill(PlanForm, tables, path)
    scripts = _Reader(scene, path).scripts(form)
    return Plan(form.name or stem_of(path), form.description, scripts, str(path))


def plan_text(tables: dict[str, Any]) -> str:
    """The tables of a plan as a person would write them, an order to a line."""
    parts = [toml_table("", {key: value for key, value in tables.items() if key != "fighter"})]
    for fighter in tables["fighter"]:
        orders = "".join(f"    {toml_value(order)},\n" for order in fighter["orders"])
        head = toml_table("[[fighter]]", {k: v for k, v in fighter.items() if k != "orders"})
        parts.append(f"{head}orders = [\n{orders}]\n")
    return "\n".join(parts)


@dataclass
class _Reader:
    scene: Scene
    path: Path

    def refuse(self, place: str, problem: str) -> FileError:
        return FileError(self.path, f"{place}: {problem}")

    def fighter(self, name: str, place: str) -> int:
        return look_up(name, self.scene.ids, "fighter", self.path, place)

    def scripts(self, plan: PlanForm) -> dict[int, Script]:
        scripts: dict[int, Script] = {}
        for number, form in enumerate(plan.fighter, 1):
            for name in form.name:
                place = f"fighter {number} ({name})"
                if (person := self.fighter(name, place)) in scripts:
                    raise self.refuse(place, "he has orders already. Put them in one list.")
                if form.fallback:
                    look_up(form.fallback, TACTICS, "tactic", self.path, f"{place}, fallback")
                orders = [
                    self.order(order, person, f"{place}, order {n}")
                    for n, order in enumerate(form.orders, 1)
                ]
                abandon_if = self.condition(
                    form.abandon_if, self.scene.target, f"{place}, abandon_if"
                )
                scripts[person] = Script(tuple(orders), form.fallback, abandon_if)
        return scripts

    def order(self, form: OrderForm, person: int, place: str) -> Order:
        form = self.respelt(form, person)
        look_up(form.do, ORDERS, "order", self.path, place)
        look_up(form.tactic, TACTICS, "tactic", self.path, place)
        if idle := form.model_fields_set - KEYS.get(form.do, set()) - FOR_ANY_ORDER:
            raise self.refuse(place, f"'{min(idle)}' means nothing to '{form.do}'. Remove it.")
        target = self.fighter(form.target, f"{place}, target") if form.target else self.scene.target
        if form.do == "use":
            target = self.target_of_power(form, person, target, place)
        self.check_needs(form, person, target, place)
        placer = Placer(self.scene.street, self.path)
        squares = placer.way_out(form.by, f"{place}, by") if form.by else ()
        if form.to and form.do == "use":
            squares = (placer.middle(placer.squares(form.to, f"{place}, to")),)
        elif form.to:
            squares = placer.standing_room(form.to, f"{place}, to")
        only_if, until = (
            self.condition(tests, target, place) for tests in (form.only_if, form.until)
        )
        return Order(
            form.do, target, squares, form.power or "", form.request, form.skill, form.tactic,
            form.furtive, form.patient, form.nonlethal, only_if, until,
            self.option(form, place), form.defensively, self.stance(form, person, place), form.rank,
            form.within,
        )  # fmt: skip

    def option(self, form: OrderForm, place: str) -> str:
        """The option of its power that `form` names, if it names one."""
        if not (form.power and form.option):
            return ""
        options = [one.name for one in self.scene.powers[form.power].options]
        return known_name(form.option, options, f"option of {form.power} called", self.path, place)

    def stance(self, form: OrderForm, person: int, place: str) -> str:
        """The stance that `form` names, if it names one, which the fighter must know so well."""
        if not form.stance:
            if "rank" in form.model_fields_set:
                raise self.refuse(place, "'rank' needs 'stance', such as \"power attack\".")
            return ""
        role = self.scene.roles[person]
        known = stances_of(Fighter.cast(self.scene, person, role, role.name, role.at))
        name = known_name(
            form.stance, known, f"stance that {role.name} has called", self.path, place
        )
        if form.rank > known[name]:
            raise self.refuse(place, f"{role.name}'s {name} goes up to {known[name]}.")
        return name

    def powers_of(self, person: int) -> list[str]:
        """A fighter's powers, and those that his feats or his own spells can grant him."""
        creature, scene = self.scene.roles[person].creature, self.scene
        impacts = (impact for name in creature.powers for impact in scene.powers[name].impacts)
        effects = *creature.feats, *(name for impact in impacts for name in impact.effects)
        granted = (name for effect in effects for name in scene.effects[effect].grants)
        return [*creature.powers, *(name for name in granted if name in scene.powers)]

    def respelt(self, form: OrderForm, person: int) -> OrderForm:
        """`form` with its power spelt as the fighter's own is."""
        if form.power is None:
            return form
        powers = self.powers_of(person)
        spell = respelt(f"{form.power} spell", powers)
        name = respelt(form.power, powers)
        return form.model_copy(
            update={"power": spell if name not in powers and spell in powers else name}
        )

    def check_needs(self, form: OrderForm, person: int, target: int | None, place: str) -> None:
        role = self.scene.roles[person]
        if form.do in ("go", "run", "hold") and not form.to:
            raise self.refuse(place, f"'{form.do}' needs 'to', a place on the map.")
        if form.do in AIMED and target in (None, person):
            raise self.refuse(place, f"'{form.do}' needs 'target', another fighter's name.")
        if form.do == "shoot" and not role.creature.ranged:
            raise self.refuse(place, f"{role.name} has nothing to shoot with.")
        if form.skill and target is not None:
            skills = list(usable_skills(self.scene.roles[target].creature))
            known_name(form.skill, skills, "skill that impresses him called", self.path, place)

    def target_of_power(
        self, form: OrderForm, person: int, target: int | None, place: str
    ) -> int | None:
        role = self.scene.roles[person]
        if not form.power:
            raise self.refuse(place, "'use' needs 'power', the name of a spell or item.")
        known_name(
            form.power,
            self.powers_of(person),
            f"power that {role.name} has called",
            self.path,
            place,
        )
        power = self.scene.powers[form.power]
        if power.aim is AimedAt.CUP and (target is None or self.scene.roles[target].cup is None):
            raise self.refuse(
                place, "the target has no cup. Give a stop in his routine drink = true."
            )
        # A kindness with nobody named is for the nearest beggar or child, not the scene's target.
        kind = power.deed in HELPS
        if kind and not form.target:
            target = None
        if target is None and power.aim is AimedAt.PERSON and not kind:
            raise self.refuse(place, f"{power.name} needs 'target', a fighter's name.")
        if target is None and power.aim is AimedAt.SQUARE and not form.to:
            raise self.refuse(place, f"{power.name} needs 'to', a place, or 'target', a fighter.")
        return target

    def condition(self, forms: list[TestForm], target: int | None, place: str) -> Condition:
        tests = []
        for form in forms:
            values = dict(form)
            if target is None and (keys := form.model_fields_set & ABOUT_THE_TARGET):
                raise self.refuse(place, f"'{min(keys)}' needs 'target', a fighter's name.")
            if form.target_at:
                values["target_at"] = Placer(self.scene.street, self.path).squares(
                    form.target_at, place
                )
            if isinstance(form.spectacle, str):
                shows = {show.name: show.name for show in self.scene.spectacles}
                values["spectacle"] = look_up(form.spectacle, shows, "spectacle", self.path, place)
            tests.append(Test(**values))
        return tuple(tests)
