"""The game master's items that add, make up and end effects."""

from functools import partial

from game.fight import game_master
from game.fight.game_master.effects import IMPROVISED
from game.fight.state.fighter import Fighter
from game.files.forms.spelling import plain
from game.ui.kit.popups import Item
from game.ui.kit.searching import Picker
from game.ui.kit.wording import capital
from game.ui.play.game_master.forms import ask, intervene
from game.ui.play.items import submenu
from game.ui.play.person_cards import duration, effect_name
from game.ui.play.selection import Selection
from rules.d20.effects import Effect

USUAL_ROUNDS = 3
_FOR_GOOD = "With no rounds it lasts for good."


def effect_items(selection: Selection, who: Fighter) -> list[Item]:
    endings = [
        Item(
            capital(effect_name(one)),
            partial(intervene, selection, game_master.EndEffect(who.id, one.name)),
            note=duration(one),
        )
        for one in who.effects
    ]
    return [
        Item("Add an effect…", partial(_offer_effects, selection, who), ruled=True),
        _improvise(selection, who),
        *([submenu(selection, "End an effect", endings)] if endings else []),
    ]


def _offer_effects(selection: Selection, who: Fighter) -> None:
    fight = selection.session.fight
    items = [
        Item(
            capital(name),
            partial(_ask_how_long, selection, who, effect),
            game_master.AddEffect(who.id, name).refusal(fight),
            detail=effect.description,
        )
        for name, effect in sorted(fight.scene.effects.items())
    ]
    selection.host.open(Picker(f"An effect on {who.name}", items))


def _ask_how_long(selection: Selection, who: Fighter, effect: Effect) -> None:
    ask(
        selection,
        f"{capital(effect.name)}, on {who.name}",
        f"{_FOR_GOOD} The rank is the amount, for such as barkskin or Strength damage.",
        {"Rounds": "" if effect.lasting else USUAL_ROUNDS, "Rank": 1},
        lambda rounds, rank: game_master.AddEffect(who.id, effect.name, _rounds(rounds), int(rank)),
    ).action()


def _improvise(selection: Selection, who: Fighter) -> Item:
    def make(*answers: str) -> game_master.Improvise:
        *amounts, rounds, name = answers
        typed = zip(IMPROVISED, (int(amount or 0) for amount in amounts), strict=True)
        bonuses = tuple((to, amount) for to, amount in typed if amount)
        usual = "boon" if sum(amount for _, amount in bonuses) > 0 else "setback"
        return game_master.Improvise(who.id, plain(name) or usual, bonuses, _rounds(rounds))

    answers: dict[str, object] = dict.fromkeys(map(capital, IMPROVISED.values()), "")
    about = f"Such as 2 or −4, for {who.name}. {_FOR_GOOD} The players may see its name."
    answers |= {"Rounds": USUAL_ROUNDS, "Name": ""}
    return ask(selection, "Bonus or penalty", about, answers, make)


def _rounds(typed: str) -> int | None:
    return int(typed) if typed else None
