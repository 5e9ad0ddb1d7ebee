"""The questions that are asked about a fighter, a Hide check, a speech, a display or a ward."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from game.files.forms.spelling import joined
from game.mob_alone import roster
from game.mob_alone.deeds import Hide
from game.mob_alone.state import MOST_FIGHTERS, Fighter, Tally
from game.ui.kit.fields import TextField
from game.ui.kit.popups import Choice, Form
from game.ui.kit.widgets import Button
from game.ui.kit.wording import signed
from game.ui.mob_alone.questions import Answers, number, questions, wording
from game.ui.mob_alone.styles import SIDES
from rules.attitude import Deed, Kinship, Regard
from rules.mob.perception import Watchers, is_inside
from rules.rulebook import AttitudeRules, PerceptionRules

_SIGHT = {"in sight": False, "out of sight": True}
_PLACES = {"outside the mob": False, "inside the mob": True}
_ATTENTION = {
    "watching": (False, True),
    "all distracted": (True, True),
    "all facing away": (True, False),
}
"""Whether all the watchers are absorbed in a spectacle, and whether any faces the hider."""


def why_not_listed(tally: Tally, fighter: Fighter) -> str | None:
    """Why `fighter` cannot be added, or take the place of the one with his id."""
    others = [joined(one.name) for one in tally.fighters if one.id != fighter.id]
    if joined(fighter.name) in others:
        return "Another fighter has that name. The ward could not tell them apart."
    return f"A scene holds {MOST_FIGHTERS} fighters." if len(others) >= MOST_FIGHTERS else None


def _choice(name: str, options: Mapping[str, object], value: object) -> Choice:
    return Choice(name, list(options), next(key for key in options if options[key] == value))


def fighter(
    tally: Tally,
    old: Fighter,
    take: Callable[[Fighter, int | None], object],
    others: Sequence[Button] = (),
) -> Form:
    """`take` is given the fighter, and his Disguise bonus if he is to roll it."""

    def submit(answers: Answers) -> None:
        regard = Regard(answers["The mob's regard"])
        new = replace(
            old,
            name=wording(answers, "Name"),
            charisma=number(answers, "Charisma modifier"),
            kinship=Kinship(answers["Race, to the mob"]),
            regard=regard,
            usual=old.usual if regard is old.regard else regard,
            side=answers["Side"],
            hidden=_SIGHT[answers["He is"]],
        )
        if refusal := why_not_listed(tally, new):
            raise ValueError(refusal)
        take(new, number(answers, "Disguise bonus") if answers.get("Disguise bonus") else None)

    parts: list[TextField | Choice] = [
        TextField("Name", old.name),
        TextField("Charisma modifier", f"{old.charisma:+}"),
        Choice("Race, to the mob", list(Kinship), old.kinship),
        Choice("The mob's regard", list(Regard), old.regard),
        Choice("Side", SIDES, old.side),
        _choice("He is", _SIGHT, old.hidden),
    ]
    if roster.may_disguise(old):
        parts.append(TextField("Disguise bonus", hint="Leave it empty if he wears none"))
    about = "The ward knows him by his name. Helping somebody whom his side harmed earns nothing."
    return questions(old.name or "Add a fighter", about, parts, submit, others)


def hide(
    title: str, rules: PerceptionRules, last: Watchers, take: Callable[[Hide], object]
) -> Form:
    def submit(answers: Answers) -> None:
        result, feet = number(answers, "Hide result"), number(answers, "Nearest watcher, ft", 0)
        place = (0, rules.inside_neighbours) if _PLACES[answers["He is"]] else (feet, 0)
        take(Hide(result, Watchers(*place, *_ATTENTION[answers["The mob is"]])))

    parts: list[TextField | Choice] = [
        TextField("Hide result", hint="The d20 and his bonus"),
        TextField("Nearest watcher, ft", str(last.nearest or rules.clear_within)),
        _choice("He is", _PLACES, is_inside(rules, last)),
        _choice("The mob is", _ATTENTION, (last.all_absorbed, last.any_facing)),
    ]
    about = (
        f"The mob has one Spot check, at {signed(rules.spot)}, or {signed(rules.spot_inside)} "
        f"if {rules.inside_neighbours} of it stand next to him. A tie goes to the hider."
    )
    return questions(title, about, parts, submit)


def speech(name: str, deed: Deed, rules: AttitudeRules, take: Callable[[int], object]) -> Form:
    verb, skill, gain = {
        Deed.DIPLOMACY: ("speaks to", "Diplomacy result", "+1 positive"),
        Deed.INTIMIDATE: ("threatens", "Intimidate result", "−1 negative"),
    }[deed]
    about = f"{gain} for each full {rules.speech_step} over {rules.speech_over}. His best counts."
    parts = [TextField(skill, hint="The d20 and his bonus")]
    return questions(f"{name} {verb} the crowd", about, parts, lambda it: take(number(it, skill)))


def display(name: str, rules: AttitudeRules, take: Callable[[str], object]) -> Form:
    about = f"{signed(rules.display)} negative. Each distinct display counts once in a scene."
    parts = [TextField("What it is", hint="Fireball")]
    title = f"{name} makes a display of power"
    return questions(title, about, parts, lambda it: take(wording(it, "What it is")))


def ward(take: Callable[[str], object]) -> Form:
    about = "Each ward has its own memory. What has been scored in this scene moves with it."
    return questions(
        "Another ward", about, [TextField("Ward")], lambda it: take(wording(it, "Ward"))
    )
