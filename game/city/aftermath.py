"""Takes a finished fight back into the campaign: wounds, deaths, prisoners, items and scores."""

from game.city import events, gear, renown, results
from game.city.events import Fate
from game.city.journal import listed
from game.city.state import Campaign, Cause, Character, Clash, Status
from game.fight.casualties import casualties
from game.fight.objectives.common import named, taken_by_an_enemy
from game.fight.state.events import Outcome
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.fight.state.scene import is_enemy_side
from rules.mob import memory
from rules.mob.influence import Attitude


def take_back(campaign: Campaign, clash: Clash, fight: Fight) -> None:
    assert fight.outcome is not None
    dead = tuple(one.name for one in fight.fighters.values() if one.dead)
    meeting = campaign.city.meetings[clash.name] if clash.cause is Cause.ENCOUNTER else None
    bounty, robs = (meeting.bounty, meeting.robs) if meeting else (0, False)
    taken = _prisoners(fight, wanted=bounty > 0)
    campaign.fights += 1
    campaign.turns += fight.turns
    campaign.deaths += len(dead)
    campaign.slain |= set(dead) & set(campaign.city.people)
    campaign.prisoners += taken
    campaign.tell(
        events.Aftermath(
            campaign.time, clash.name, fight.outcome, fight.round, dead, taken, casualties(fight)
        )
    )
    # The game master may have changed a character's side. A foe of the same name is cast later.
    awaited = {name: campaign.characters[name] for name in clash.characters}
    for fighter in named(fight):
        if character := awaited.pop(fighter.name, None):
            _bring_home(campaign, character, fight, fighter, robs=robs)
    if robs and fight.outcome is Outcome.LOST:
        lost = campaign.coins * campaign.rules.robbery // 100
        campaign.coins -= lost
        campaign.record_change(campaign.characters[clash.characters[0]], Fate.ROBBED, lost)
    _settle(campaign, clash, won=fight.outcome is Outcome.WON)
    if reward := bounty * len(taken):
        campaign.coins += reward
        paid = f"There is a bounty on {listed(taken)}."
        campaign.tell(events.Gain(campaign.time, clash.characters[0], paid, reward))


def _prisoners(fight: Fight, *, wanted: bool) -> tuple[str, ...]:
    """Those whom the party took in `fight`, and any senseless foes too if they are `wanted`."""
    if fight.outcome is not Outcome.WON or fight.scene.terms.flight:
        return ()
    foes = [one for one in named(fight) if is_enemy_side(one.side)]
    return tuple(
        one.name for one in foes if (one.captured or (wanted and one.fallen)) and not one.dead
    )


def _is_taken(fight: Fight, fighter: Fighter) -> bool:
    """Whether `fighter` is captured: held at the end, or left lying on a field not cleared."""
    cleared = fight.outcome is Outcome.WON and not fight.scene.terms.getaway
    left_behind = not fighter.gone and (fighter.captured or fighter.fallen)
    return taken_by_an_enemy(fight, fighter) or (left_behind and not cleared)


def _bring_home(
    campaign: Campaign, character: Character, fight: Fight, fighter: Fighter, *, robs: bool
) -> None:
    # A rage or a spell has lent him hit points, but taking them back does not fell him here.
    lent = max(0, min(fighter.profile.hp - fighter.creature.hp, fighter.hp - 1))
    hurt = character.hp - min(fighter.hp - lent, fighter.creature.hp, character.creature.hp)
    character.wounds, character.nonlethal = character.wounds + hurt, fighter.nonlethal
    if fighter.dead:
        character.status, character.order = Status.DEAD, None
        campaign.record_change(character, Fate.DIED)
        return
    if hurt:
        campaign.record_change(character, Fate.HURT if hurt > 0 else Fate.HEALED, abs(hurt))
    for power, uses in fighter.used.items():
        for _ in range(uses):
            gear.spend(campaign, character, power)
    taken = _is_taken(fight, fighter) and not robs
    caught = taken or fighter.captured
    assert fighter.ledger is not None
    points = memory.on_leaving(
        fighter.ledger,
        fighter.role.remembered,
        recognised=fighter.reputation.recognised,
        captured=caught,
    )
    renown.remember(campaign, character, character.ward, points)
    if character.disguised and (fighter.reputation.recognised or caught):
        gear.unmask(campaign, character)
        if worn := gear.disguises(campaign, character):
            gear.part_with(campaign, character, worn[0])  # it will fool nobody now
    if taken:
        character.status, character.order, character.on_the_road = Status.PRISONER, None, 0
        held = campaign.rules.gaol_hours
        character.release = None if fighter.reputation.seen_to_kill else campaign.time + held
        campaign.record_change(
            character, Fate.CAPTURED, 0 if fighter.reputation.seen_to_kill else held
        )
    elif fighter.has_scores and fighter.reputation.blamed and fighter.reputation.recognised:
        results.draw_attention(campaign, character, "brawling")


def _settle(campaign: Campaign, clash: Clash, *, won: bool) -> None:
    city = campaign.city
    if clash.cause is Cause.ATTACK:
        campaign.attitudes[clash.name] = Attitude.HOSTILE
        return
    result = (city.jobs if clash.cause is Cause.JOB else city.meetings)[clash.name].result
    campaign.had.add(result.key)  # there is no second try
    survivors = [one for one in campaign.at_large if one.name in clash.characters]
    if won and survivors:
        results.grant(campaign, survivors[0], result)
