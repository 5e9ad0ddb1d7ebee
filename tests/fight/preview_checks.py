"""Whether all that a command brings about was in its preview."""

from itertools import chain
from typing import NamedTuple
from unittest.mock import patch

from game.fight import actions as do
from game.fight import engine, rounds
from game.fight.combat.opportunity import can_walk_on
from game.fight.mob import zones
from game.fight.preview import Forecast, preview
from game.fight.state import events
from game.fight.state.fight import Fight
from rules.attitude import Deed
from rules.d20.injury import CONSCIOUS, DYING
from tests.sketch import only

OWN_MOVES = "walk", "sneak", "step", "withdraw", "charge", "run", "tumble"
CARRYING = (*OWN_MOVES, "shoved", "teleport")


class Stage(NamedTuple):
    """A stretch of play that is all one command's doing."""

    before: Fight
    after: Fight
    happened: list


class PreviewChecker:
    """Follows each command through any reactions to it. Each reaction has its own preview."""

    def __init__(self):
        self.command, self.own, self.reactions = None, [], []

    def check(self, before, command, happened):
        """Take in a `command` given in the fight `before`, and all that then `happened`."""
        whole = _played_alone(before, command)
        assert happened[: len(whole.happened)] == whole.happened
        if command.reaction:
            reaction = _reaction_alone(before, command)
            Comparison(command, [reaction], []).check_results()
            self.reactions.append(reaction)
            rest = whole.happened[len(reaction.happened) :]
            self.own.append(Stage(reaction.after, whole.after, rest))
        else:
            self.command, self.own, self.reactions = command, [whole], []
        if not whole.after.pending:
            comparison = Comparison(self.command, self.own, self.reactions)
            comparison.check_path()
            comparison.check_provoked()
            comparison.check_results()


def _played_alone(before, command):
    """`command` without the bleeding, burning and crowd that come between turns.

    Zones meet those whom it moves, except by a change of size, which no preview follows.
    """
    fight = before.clone()
    with patch.object(rounds, "go_on", lambda fight: None):
        happened = engine.play(fight, command)
    carried = any(move.manner in CARRYING for move in only(happened, events.Move))
    if carried and not fight.pending:
        zones.keep_up(fight)
    return Stage(before, fight, happened + fight.take_events())


def _reaction_alone(before, command):
    """A reaction, without the rest of the action that it interrupted."""
    fight = before.clone()
    command.begin(fight, fight.decider)
    return Stage(before, fight, fight.take_events())


def _condition(person):
    return person.hp, person.nonlethal, person.profile.names


def _has_turned(reaction):
    before, after = reaction.before, reaction.after
    striker = before.decider
    dodges = "dodge" in striker.profile.names and striker.opponent != before.actor.id
    return dodges or any(before.intel[side].foes != it.foes for side, it in after.intel.items())


class Comparison:
    """One command's preview, beside its `own` stages and the `reactions` that came between them."""

    def __init__(self, command, own, reactions):
        self.command, self.own, self.reactions = command, own, reactions
        self.fight, self.after = own[0].before, own[-1].after
        self.doer, self.shown = self.fight.decider, preview(self.fight, command)
        self.forecasts = {forecast.person: forecast for forecast in self.shown.forecasts}
        assert len(self.forecasts) == len(self.shown.forecasts), "somebody has two forecasts"
        self.happened = [event for stage in own for event in stage.happened]
        self.bumped = [act.target for act in only(self.happened, events.Act, act="bump")]
        # A preview cannot know how an attack of opportunity will fall, nor whether it is taken.
        self.altered = {
            person: (stage.before.person(person), now)
            for stage in reactions
            for person, now in stage.after.fighters.items()
            if _condition(now) != _condition(stage.before.person(person))
        }

    def unseen(self, person):
        """Whether the doer's side did not know where `person` was."""
        one = self.fight.person(person)
        seen = person in self.fight.intel[self.doer.side].seen
        return one.named and one.side != self.doer.side and not seen

    def _in_order(self):
        """The stages as they came: his own first, and one more of his after each reaction."""
        return [self.own[0], *chain(*zip(self.reactions, self.own[1:], strict=True))]

    def check_path(self):
        """He walks the path shown. Only a blow, or bumping into the unseen, cuts it short."""
        moves = [
            move
            for stage in self._in_order()
            for move in only(stage.happened, events.Move, fighter=self.doer.id)
            if move.manner in OWN_MOVES
        ]
        walked, path = tuple(at for move in moves for at in move.path[1:]), self.shown.path
        assert walked == path[: len(walked)], f"he walked {walked} and not {path}"
        assert all(map(self.unseen, self.bumped))
        for stage in self.own[1:]:
            held_fast = "moving" in stage.before.fighters[self.doer.id].profile.forbids
            steps = [move for move in only(stage.happened, events.Move) if move.manner in OWN_MOVES]
            assert not (held_fast and steps), "he walked on when he could not move"
        halted = self.fight.zones and not can_walk_on(self.after.fighters[self.doer.id])
        assert walked == path or self.bumped or halted or self.doer.id in self.altered, (
            "he stopped short"
        )

    def check_provoked(self):
        """Whoever had a chance at him was shown, unless unseen or taken for harmless."""
        foes = self.fight.intel[self.doer.side].foes
        for other in (stage.before.decider for stage in self.reactions):
            unknown = self.unseen(other.id) or not (other.role.suspected or other.id in foes)
            waiting = self.bumped and other.id in self.fight.readied  # where he was stopped short
            shown = other.id in self.shown.provokes
            assert unknown or waiting or shown, f"{self.command} hid {other.name}"
        named = self.shown.provokes if self._on_a_cup() else (*self.shown.provokes, *self.forecasts)
        assert not any(map(self.unseen, named)), "the preview gives somebody away"

    def _on_a_cup(self):
        """A cup stays where it is, and its owner need not be in sight."""
        using = isinstance(self.command, do.Use)
        return using and self.fight.scene.powers[self.command.power].aim == "cup"

    def check_results(self):
        if isinstance(self.command, do.Drink) and self.doer.tainted_cup:
            return  # he does not know what is in it
        as_aimed = self._check_aim()
        for use in only(self.happened, events.Use):
            assert set(use.area) <= set(self.shown.area)
        unforeseen = {
            person
            for person in self.after.fighters
            if self.unseen(person) or person in self.altered or not as_aimed
        }
        if self.bumped and self.fight.zones:  # the unseen have stopped him in some other place
            unforeseen |= {move.fighter for move in only(self.happened, events.Move)}
        for person in self.after.fighters.keys() - unforeseen:
            self._check_person(person, self.forecasts.get(person, Forecast(person)))
        self._check_deeds(unforeseen | self._lost_sympathy())

    def _lost_sympathy(self):
        """Those whose attack of opportunity has made it cheaper, with the mob, to harm them."""
        return {
            striker.id
            for stage in self.reactions
            if (striker := stage.before.decider).reputation.regard
            is not stage.after.fighters[striker.id].reputation.regard
        }

    def _check_aim(self):
        """Return whether the attack, if there was one, was made just as it was shown."""
        attacks = only(self.happened, events.Attack)
        assert len(attacks) <= 1 or all(one.manner == "spell" for one in attacks)  # rays
        assert not any(self.own[-1].before.person(attack.target).dead for attack in attacks)
        if not attacks or attacks[0].manner == "coup de grace":  # which has no roll to show
            return True
        if attacks[0].aim == self.shown.aim:
            return True
        # An opportunity may put an effect on either party, fell a flanker or unmask a shield.
        changed = any(was.profile.names != now.profile.names for was, now in self.altered.values())
        # It may also turn its maker's Dodge on the doer, or bring another side into the fight.
        changed = changed or any(_has_turned(stage) for stage in self.reactions)
        unmasked = any(self.unseen(stage.before.decider.id) for stage in self.reactions)
        # A charger may spot, as he runs, somebody who then gives him a flank.
        flanked = self.shown.path and self._unseen_beyond(attacks[0].target, self.shown.path[-1])
        assert changed or unmasked or flanked, f"shown {self.shown.aim}, but made {attacks[0].aim}"
        return False

    def _check_person(self, person, forecast):
        was, now = self.fight.person(person), self.after.fighters[person]
        damage = sum(harm.damage for harm in only(self.happened, events.Harm, fighter=person))
        damage += sum(one.blow.damage for one in only(self.happened, events.Attack, target=person))
        if not damage and _condition(was) == _condition(now):
            return
        told = f"{was.name}, with {was.hp} hp: {forecast}"
        assert damage <= forecast.most_damage, f"{damage} damage to {told}"
        assert forecast.healing or not only(self.happened, events.Heal, fighter=person), told
        assert forecast.falls or was.fallen or not now.fallen, f"the fall of {told}"
        assert (forecast.dies and forecast.may_kill) or not now.dead, f"the death of {told}"
        if now.health is DYING and now.hp < was.hp:
            assert forecast.dying, f"the bleeding of {told}"
            assert forecast.may_kill, told
        if not now.dead:
            gained, lost = self._changes_to_effects(was, now)
            assert all(map(forecast.gains.get, gained)), f"{gained} put on {told}"
            assert all(map(forecast.loses.get, lost)), f"{lost} taken off {told}"

    def _changes_to_effects(self, was, now):
        before, after = ({effect.name for effect in one.effects} for one in (was, now))
        gained, lost = after - before, before - after
        went_down = now.fallen or any(
            event.health not in CONSCIOUS
            for event in only(self.happened, events.Health, fighter=now.id)
        )
        if went_down or self._blocked_by_the_unseen(was):
            gained.discard("prone")  # a fall is forecast as a fall, even if he is then healed
        # Holds end with anyone's fall, capture or removal, and `Fighter.holds` has its own checks.
        # A blow can stop a big creature anywhere.
        return gained - {"squeezing"}, lost - {"grappling", "pinned", "squeezing"}

    def _blocked_by_the_unseen(self, person):
        """Whether `person` was shoved against somebody whom the doer did not know was there."""
        shoved = isinstance(self.command, do.Shove) and self.command.target == person.id
        return shoved and self._unseen_beyond(person.id, self.doer.at)

    def _unseen_beyond(self, person, start):
        """Whether somebody unseen stood on the far side of `person` from the square `start`."""
        if self.fight.reach_varies:
            return any(self.unseen(one.id) for one in self.fight.order if one.present)
        behind = self.fight.layout.across[self.fight.person(person).at].get(start)
        other = None if behind is None else self.fight.on(behind)
        return other is not None and self.unseen(other)

    def _check_deeds(self, unforeseen):
        """His deeds, and what they do to his scores, are within the consequences shown."""
        deeds, shown = only(self.happened, events.Deed), self.shown.consequences
        # Whoever laid a zone answers for what it does to those who walk or are pushed into it.
        owners = {zone.owner for zone in self.fight.zones} - {self.doer.id}
        deeds = [deed for deed in deeds if deed.fighter not in owners]
        if isinstance(self.command, do.Denounce):
            assert all(deed.fighter != self.doer.id for deed in deeds)  # they are the other's
            return
        assert all(self.doer.id in (deed.fighter, deed.animal) for deed in deeds)
        foreseen = [deed for deed in deeds if deed.target not in unforeseen]
        if not foreseen:
            return
        assert shown, f"no consequence was shown for {foreseen}"
        doings = self.command.doings(self.fight, self.doer)
        meant = {(doing.deed, doing.victim and doing.victim.id) for doing in doings}
        meant |= {(Deed.MURDER, one.person) for one in self.shown.forecasts if one.may_kill}
        assert {(deed.deed, deed.target) for deed in foreseen} <= meant
        killed = any(deed.deed is Deed.MURDER for deed in foreseen)
        assert shown[-1].deed is Deed.MURDER or not killed
        change = tuple(map(sum, zip(*(deed.change for deed in foreseen), strict=True)))
        # A display lowers his negative score. What was shown may set against it the harm to
        # somebody whom an attack of opportunity has since changed, and who is not counted here.
        offset = any(victim in unforeseen for _, victim in meant)
        displays = [deed.change for deed in foreseen if offset and deed.deed is Deed.DISPLAY]
        for place, points in enumerate(change):
            ends = [0, *(way.change[place] for way in shown), *(one[place] for one in displays)]
            assert min(ends) <= points <= max(ends), f"{change} is not within {shown}"
        # A speech is shown at its best.
        if not (killed or offset or self.altered or isinstance(self.command, do.Address | do.Cow)):
            assert change == shown[0].change, f"{change} is not {shown[0]}"
