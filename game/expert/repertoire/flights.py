"""Plans for getting out, or for keeping a ward alive: by which exit, which way, and who covers."""

from collections.abc import Iterator, Sequence

from game.expert.repertoire.ground import Stronghold
from game.expert.repertoire.outlook import Outlook, for_each
from game.expert.repertoire.routes import Exit, exits_from, ways_round
from game.expert.repertoire.stands import holding
from game.expert.schemes import Choice, Orders
from game.street.street import Square
from game.tactics.plans import Test

EXITS_GONE_ROUND_TO = 2


def flights(outlook: Outlook, places: Sequence[Stronghold]) -> Iterator[Choice]:
    if not outlook.runners:
        return
    start = outlook.middle(outlook.runners)
    for rank, way in enumerate(exits_from(outlook, start)):
        detours = ways_round(outlook, start, way.squares) if rank < EXITS_GONE_ROUND_TO else []
        for by in None, *detours:
            yield from _by_way_of(outlook, way, by, -0.03 * (rank + (by is not None)))
    if outlook.ward in outlook.runners and len(outlook.team) > 1:
        yield from _sheltering(outlook, places)


def _by_way_of(outlook: Outlook, way: Exit, by: Square | None, promise: float) -> Iterator[Choice]:
    runners, order = outlook.runners, outlook.order
    escorts = [one for one in outlook.team if one not in runners]
    # Whoever falls has to be carried, which is for their own tactics to see to.
    until = (Test(friend_down=True),) if outlook.terms.flight else ()
    route = way.name + ("" if by is None else f", going round {outlook.landmark(by)}")
    for pace, verb in ("go", "make"), ("run", "run"):
        legs = [] if by is None else [order(pace, squares=(by,), until=until)]
        legs += [order("run", squares=way.squares, until=until)] if pace == "run" else []
        out = *legs, order("leave", squares=way.squares, until=until)
        traits = f"exit {way.squares[0]}", f"exit {way.squares[0]} by {by}", pace
        title = f"{verb.capitalize()} for {route}"
        yield Choice(title, for_each(runners, *out), "flight", traits, promise)
        if escorts and pace == "go":
            ahead = for_each(escorts, order("fight", tactic="attack")) | for_each(runners, *out)
            yield Choice(f"Cover a dash for {route}", ahead, "dash", traits[:2], promise)


def _sheltering(outlook: Outlook, places: Sequence[Stronghold]) -> Iterator[Choice]:
    """Plans in which the ward keeps out of it, while the rest clear the way."""
    ward = outlook.ward
    assert ward is not None
    escorts = [one for one in outlook.team if one is not ward]
    for spot in ward.at, *(posts[-1] for _, posts in places[:3]):
        for rounds in 4, 10:
            until = (Test(round=outlook.round + rounds),)
            stay: dict[int, Orders] = {ward.id: holding(outlook, spot, 0, until=until)}
            traits = f"shelter {spot}", f"shelter for {rounds}"
            yield Choice(f"Guard {ward.name} first", stay, "shelter", traits)
            if spot == ward.at:
                sally = stay | for_each(
                    escorts, outlook.order("fight", tactic="attack", until=until)
                )
                yield Choice("Clear the way first", sally, "sally", traits[1:])
