"""The menu of how to fight this turn: stances, total defence, readying and delaying."""

from dataclasses import replace

from game.fight import actions as do
from game.fight.actions.stances import stances_of
from game.fight.state.fight import Fight
from game.ui.kit.percent import percent
from game.ui.kit.popups import Item, heading
from game.ui.kit.rows import Row, aside
from game.ui.kit.theme import STRONG
from game.ui.kit.wording import capital
from game.ui.play import default_action
from game.ui.play.intents import direct
from game.ui.play.items import item_for, item_of, submenu
from game.ui.play.person_cards import with_aliases
from game.ui.play.selection import Selection

KINDS = do.Adopt, do.Defend, do.Ready
"""The commands on the actor himself that this menu offers, and so no other does."""

_READIED = {"approach": "a foe who comes near", "attack": "a foe who attacks", "spell": "a caster"}


def stances(selection: Selection) -> list[Item]:
    fight = selection.session.fight
    items = [_stance(selection, *each) for each in stances_of(fight.actor).items()]
    if (last := selection.last_stance) and stances_of(fight.actor).get(last.stance, 1) > 1:
        again = _adopting(selection, last)
        items.insert(0, replace(again, detail="again"))
    readied = [
        item_of(selection, direct(fight, form), f"Ready for {_READIED[form.on]}")
        for form in do.Ready.forms(fight, fight.actor)
    ]
    waiting = [item_for(selection, do.Defend()), *readied, *_delays(selection)]
    return [*items, heading("Or hold back"), *waiting]


def _stance(selection: Selection, stance: str, most: int) -> Item:
    ranks = [_adopting(selection, do.Adopt(stance, rank)) for rank in range(1, most + 1)]
    return ranks[0] if most == 1 else submenu(selection, capital(stance), ranks)


def _adopting(selection: Selection, adopt: do.Adopt) -> Item:
    """An item for `adopt`, with what a click on a foe within reach would then do to him."""
    fight, item = selection.session.fight, item_for(selection, adopt)
    if item.refusal:
        return item
    then = fight.clone()
    adopt.carry_out(then, then.actor)
    card, note = item.card, ""
    for foe in _within_reach(selection)[:1]:
        before, after = (_attack_on(each, foe) for each in (fight, then))
        if before and after:
            note = f"−{after[1]:.1f} hp"
            card += (
                Row(f"Against {fight.person(foe).name}", style=STRONG, ruled=True),
                Row("With it", f"{after[0]} to hit, {note}"),
                aside("Without", f"{before[0]} to hit, −{before[1]:.1f} hp"),
            )
    return replace(item, note=note, card=with_aliases(selection.stage, card))


def _within_reach(selection: Selection) -> list[int]:
    """The foes whom the actor can strike from where he stands, the named first."""
    fight = selection.session.fight
    near = [one for one in fight.visible_foes(fight.actor) if default_action.can_reach(fight, one)]
    return [one.id for one in sorted(near, key=lambda one: not one.named)]


def _attack_on(fight: Fight, foe: int) -> tuple[str, float] | None:
    """The chance that a plain click on `foe` first hits, and the damage to expect of it all."""
    intent = default_action.about_person(fight, foe, furtive=False)
    if intent is None or not (seen := intent.previews[-1]).aim:
        return None
    damage = sum(one.damage for one in seen.forecasts if one.person == foe)
    return percent(seen.chances[0].chance), damage


def _delays(selection: Selection) -> list[Item]:
    """A submenu of those after whom the actor could act, in the order of their turns."""
    fight = selection.session.fight
    items = [
        item_of(selection, direct(fight, do.Delay(one.id)), f"Until after {one.name}")
        for one in selection.stage.in_turn()
        if one.id != fight.actor.id
    ]
    return [submenu(selection, "Delay", items)] if items else []
