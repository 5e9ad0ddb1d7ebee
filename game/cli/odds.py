"""`huecry odds`."""

from fractions import Fraction
from typing import Annotated, Any

import typer

from game.cli.options import HouseRules, Json
from game.cli.output import say, say_json

BAR = 40


def _score(about: str) -> Any:
    return typer.Option(metavar="N", help=about)


def odds(
    positive: Annotated[int, _score("The character's positive score.")] = 0,
    negative: Annotated[int, _score("The character's negative score.")] = 0,
    hide: Annotated[int | None, _score("His Hide bonus, for the odds of a furtive act.")] = None,
    inside: Annotated[bool, typer.Option("--inside", help="He is inside the mob.")] = False,
    rules: HouseRules = None,
    as_json: Json = False,
) -> None:
    """Give the exact odds of how many come to help and to hinder."""
    from rules import odds as exact
    from rules.rulebook import standard_rules

    if inside and hide is None:
        raise typer.BadParameter(
            "it bears only on hiding, so give --hide too.", param_hint="--inside"
        )
    rulebook = standard_rules()
    if rules:
        from game.files.content.house_rules import read_house_rules

        rulebook = read_house_rules(rules)
    tables: dict[str, dict[Any, Fraction]] = {
        "help": exact.called(rulebook.muster, positive),
        "hinder": exact.called(rulebook.muster, negative),
    }
    spot = rulebook.perception.spot_inside if inside else rulebook.perception.spot
    if hide is not None:
        notice = exact.notice(rulebook.perception, hide, spot)
        tables["notice"] = {interval or "unnoticed": chance for interval, chance in notice.items()}
    if as_json:
        say_json(
            {name: {str(k): float(p) for k, p in table.items()} for name, table in tables.items()}
        )
        return
    for stance, score in ("help", f"positive {positive}"), ("hinder", f"negative {negative}"):
        say(f"Called to {stance}, at {score}: {float(exact.mean(tables[stance])):g} on average")
        _chart({str(count or "nobody"): chance for count, chance in tables[stance].items()})
    if hide is not None:
        say(f"A furtive act, Hide {hide:+} against Spot {spot:+}")
        _chart({_rate(interval): chance for interval, chance in tables["notice"].items()})


def _rate(interval: int | str) -> str:
    if isinstance(interval, str):
        return interval
    return "one every round" if interval == 1 else f"one every {interval} rounds"


def _chart(chances: dict[str, Fraction]) -> None:
    width = max(map(len, chances))
    for label, chance in chances.items():
        say(f"  {label:>{width}}  {float(chance):7.2%}  {'#' * round(chance * BAR)}".rstrip())
    say()
