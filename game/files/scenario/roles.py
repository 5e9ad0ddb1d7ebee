"""Turns a scenario's fighters into roles: names, statistics, squares and tactics."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from game.fight.state.objective_spec import TERMS, Wanted
from game.fight.state.scene import MOB, NEUTRAL, PARTY, PEACEABLE, TOWNSFOLK, WATCH, Role, Stop
from game.files.content.library import Library
from game.files.errors import FileError
from game.files.forms.form import known_name, look_up
from game.files.forms.spelling import near_miss, plain, respelt
from game.files.scenario.form import MOST_FIGHTERS, MOST_SIDES, FighterForm, ScenarioForm, StopForm
from game.files.scenario.placing import Placer
from game.street.layout import lay_out
from game.street.street import Square
from game.tactics.roles import TACTICS
from rules.attitude import Regard, Scores
from rules.d20.creature import Creature
from rules.mob.influence import Attitude
from rules.mob.monsters import is_tolerated


class NoTargetError(FileError):
    """The objective needs a target, and the scenario does not say who that is."""


@dataclass
class RoleBuilder:
    """Makes the roles of one scenario from its fighters' tables."""

    form: ScenarioForm
    library: Library
    placer: Placer

    def refuse(self, problem: str) -> FileError:
        return FileError(self.placer.path, problem)

    @cached_property
    def entries(self) -> list[tuple[str, FighterForm, str]]:
        """Each fighter's name and table, and how a message should point to that table."""
        if sum(form.count for form in self.form.fighter) > MOST_FIGHTERS:
            raise self.refuse(f"there are more than the limit of {MOST_FIGHTERS} fighters.")
        forms = [
            form.model_copy(update={"template": respelt(form.template, self.library.templates)})
            for form in self.form.fighter
        ]
        tables = [(n, form) for n, form in enumerate(forms, 1) for _ in range(form.count)]
        given = Counter(
            plain(form.name) for form in self.form.fighter if form.name and form.count == 1
        )
        if twice := [form.name for _, form in tables if form.name and given[plain(form.name)] > 1]:
            raise self.refuse(f"two fighters are named '{twice[0]}'. Give each a name of his own.")
        stems = Counter(
            plain(form.name or self.library.name_for(form.template)) for _, form in tables
        )
        taken, entries = set(given), []
        for number, form in tables:
            name = form.name or self.library.name_for(form.template)
            if (not form.name or form.count > 1) and stems[plain(name)] > 1:
                name = _numbered(name, taken)
            taken.add(plain(name))
            entries.append((name, form, f"fighter {number} ({name})"))
        return entries

    @cached_property
    def ids(self) -> dict[str, int]:
        return {name: person for person, (name, _, _) in enumerate(self.entries)}

    @cached_property
    def target(self) -> int | None:
        objective, terms = self.form.objective, TERMS[self.form.objective]
        if self.form.target:
            target = look_up(self.form.target, self.ids, "fighter", self.placer.path, "target")
            if terms.covert and self.entries[target][1].side == PARTY:
                raise self.refuse(
                    f"target: {self.form.target} is one of the party. Change his side."
                )
            return target
        if terms.wanted is None:
            return None
        ours = terms.wanted is Wanted.SAFE
        possible = [
            at for at, (_, form, _) in enumerate(self.entries) if (form.side == PARTY) == ours
        ]
        if len(possible) != 1:
            raise NoTargetError(
                self.placer.path,
                f'the objective "{objective}" needs target = "NAME" at the top of the file.',
            )
        return possible[0]

    def roles(self) -> tuple[Role, ...]:
        sides = {form.side for _, form, _ in self.entries}
        if PARTY not in sides:
            raise self.refuse('no fighter has side = "party", and objectives are the party\'s.')
        if reserved := sides & {MOB, TOWNSFOLK}:
            raise self.refuse(
                f"the side '{min(reserved)}' is the crowd's own. Choose another name."
            )
        if len(sides) > MOST_SIDES:
            raise self.refuse(f"there are more than the limit of {MOST_SIDES} sides.")
        self._check_sides(sides)
        squares = self._squares()
        return (
            *(self._role(person, squares[person]) for person in self.ids.values()),
            *self._watch([squares[person] for person in self.ids.values()]),
        )

    def _check_sides(self, sides: set[str]) -> None:
        """Refuse a near miss among `sides`, which would set a fighter against his friends."""
        others = {*sides, NEUTRAL} - {WATCH}  # a witch is no slip
        for _, form, place in self.entries:
            if form.side in (PARTY, *PEACEABLE):
                continue
            if meant := near_miss(form.side, others):
                raise self.refuse(
                    f"{place}, side: '{form.side}' is very like '{meant}'. "
                    "Spell them alike, or less alike if they are two sides."
                )

    def _squares(self) -> dict[int, Square]:
        """Each fighter's square. Exact ones are claimed first, so that nobody else takes them."""
        placer, squares = self.placer, {}
        anchors: dict[str, Square] = {}
        for person, (name, form, place) in sorted(
            enumerate(self.entries), key=lambda part: _looseness(part[1][1])
        ):
            if form.at is None:
                if form.side not in anchors:
                    anchors[form.side] = self._anchor(form.side, list(anchors.values()))
                square = anchors[form.side]
            else:
                square = placer.middle(placer.standing_room(form.at, f"{place}, at"))
                anchors.setdefault(form.side, square)
            claim = placer.claim_near if _looseness(form) else placer.claim
            squares[person] = claim(square, name, f"{place}, at")
        return squares

    def _anchor(self, side: str, others: list[Square]) -> Square:
        street = self.placer.street
        for name in (side,) if side == PARTY or len(others) > 1 else (side, "rivals"):
            if name in street.named and any(map(street.can_stand, street.named[name].squares)):
                return self.placer.middle(self.placer.standing_room(name, name))
        return self.placer.facing(others) if others else self.placer.heart()

    def _role(self, person: int, square: Square) -> Role:
        name, form, place = self.entries[person]
        path, terms, ours = self.placer.path, TERMS[self.form.objective], form.side == PARTY
        tactic = self._tactic(person)
        look_up(tactic, TACTICS, "tactic", path, f"{place}, tactic")
        ward = (
            look_up(form.ward, self.ids, "fighter", path, f"{place}, ward") if form.ward else None
        )
        if ward is None and ours and terms.wanted is Wanted.SAFE:
            ward = self.target
        civil = terms.covert or form.side in PEACEABLE
        creature = self._creature(form, place)
        return Role(
            name,
            creature,
            form.side,
            square,
            tactic,
            form.regard or Regard.INDIFFERENT,
            Scores(form.positive, form.negative),
            form.attitude or (Attitude.INDIFFERENT if civil else Attitude.UNFRIENDLY),
            suspected=not (ours and terms.covert) if form.suspected is None else form.suspected,
            disguised=form.disguised,
            hidden=form.hidden,
            surprised=form.surprised,
            merciful=True if form.merciful is None and tactic == "subdue" else form.merciful,
            ward=None if ward == person else ward,
            routine=tuple(self._stop(stop, f"{place}, routine") for stop in form.routine),
            exit=self.placer.way_out(form.exit, f"{place}, exit") if form.exit else (),
            wounds=form.wounds,
            nonlethal=form.nonlethal_damage,
            fatigued=form.fatigued,
            tolerated=is_tolerated(creature, form.regard),
        )

    def _creature(self, form: FighterForm, place: str) -> Creature:
        creature = self.library.resolve(form, self.placer.path, place).creature(form.template)
        if form.wounds + form.nonlethal_damage >= creature.hp:
            raise self.refuse(
                f"{place}: wounds and nonlethal_damage must come to less than his {creature.hp} hp."
            )
        return creature

    def _tactic(self, person: int) -> str:
        form, terms = self.entries[person][1], TERMS[self.form.objective]
        if form.tactic:
            return form.tactic
        if person == self.target and terms.wanted:
            return "flee"
        if form.ward:
            return "guard"
        return terms.tactic if form.side == PARTY else "attack"

    def _stop(self, form: StopForm, place: str) -> Stop:
        find = self.placer.way_out if form.leave else self.placer.standing_room
        return Stop(find(form.at, place), form.wait, form.drink, form.leave)

    def _way_in(self, starts: list[Square]) -> tuple[Square, ...]:
        """The first exit from which any of `starts` can be reached, if there is one."""
        street = self.placer.street
        regions = lay_out(street).regions
        occupied = set(regions[starts].tolist())
        return tuple(at for at in street.exits if regions[at] in occupied)[:1]

    def _watch(self, starts: list[Square]) -> list[Role]:
        form, placer = self.form.watch, self.placer
        if form is None:
            return []
        template = known_name(
            form.template, self.library.templates, "template", placer.path, "watch"
        )
        gate = placer.standing_room(form.at, "watch, at") if form.at else self._way_in(starts)
        if not gate:
            raise self.refuse(
                "watch: the map has no exit for it to come by. Give it at = [column, row]."
            )
        creature, taken = self.library.creature(template), set(map(plain, self.ids))
        roles = []
        for _ in range(form.count):
            name = _numbered(template.capitalize(), taken)
            taken.add(plain(name))
            roles.append(
                Role(name, creature, WATCH, placer.middle(gate), merciful=True, arrives=form.after)
            )
        return roles


def _looseness(form: FighterForm) -> int:
    return 2 if form.at is None else int(isinstance(form.at, str) or form.count > 1)


def _numbered(stem: str, taken: set[str]) -> str:
    number = 1
    while plain(f"{stem} {number}") in taken:
        number += 1
    return f"{stem} {number}"
