"""Which exit a fugitive makes for."""

from game.fight.state.bodies import footing
from game.fight.state.fight import Fight
from game.fight.state.fighter import Fighter
from game.street.kernel import Array
from game.street.street import Square
from game.tactics.memory import Scratch, notes_of

Way = tuple[Square, ...]

WAY_OUT = "way out"
"""Notes the first square of the exit that a fugitive has chosen."""

# Each of these is in half-squares.
IN_THE_WAY = 10  # the detour by which a foe could still cut him off
A_BLOCKER = 16  # how much further he would go to avoid one such foe
HIS_OWN = 40  # ...to leave by the exit that the scenario gives him
SETTLED = 12  # ...to keep to the exit that he, or a friend, has chosen


def way_of(fight: Fight, fugitive: Fighter) -> Way:
    """The exit that `fugitive` has chosen, or would by default. Only his friends may ask."""
    chosen = notes_of(fight, fugitive).get(WAY_OUT)
    usual = fugitive.role.exit or fight.scene.street.exits
    return next((way for way in _ways(fight, fugitive) if way[0] == chosen), usual)


def _ways(fight: Fight, fugitive: Fighter) -> tuple[Way, ...]:
    own, gates = fugitive.role.exit, fight.scene.street.gates
    return (own, *(gate for gate in gates if own[0] not in gate)) if own else gates


def choose_way_out(fight: Fight, actor: Fighter, notes: Scratch, foes: list[Square]) -> Way:
    """The best exit for `actor`, with pursuers on the squares `foes`. He decides once a turn."""
    ways = _ways(fight, actor)
    if len(ways) < 2 or (WAY_OUT in notes and not fight.turn.fresh):
        return way_of(fight, actor)
    company = [one for one in fight.standing if one.side == actor.side and one.named]
    settled = {
        notes_of(fight, one).get(WAY_OUT)
        for one in (company if fight.scene.terms.flight else [actor])
    }

    def length(way: Way) -> int:
        field = footing(fight, actor).toward(way, actor.at)
        blocked = A_BLOCKER * len(in_the_way(fight, actor.at, field, foes))
        liking = HIS_OWN * (way is actor.role.exit) + SETTLED * (way[0] in settled)
        return int(field.item(actor.at)) + blocked - liking

    way = min(ways, key=length)
    notes[WAY_OUT] = way[0]
    return way


def in_the_way(fight: Fight, start: Square, field: Array, foes: list[Square]) -> list[Square]:
    """Those of the squares `foes` that lie on or near the way down `field` from `start`."""
    left, apart = field.item(start), fight.layout.half_squares
    return [
        foe
        for foe in foes
        if field.item(foe) < left and apart(start, foe) + field.item(foe) <= left + IN_THE_WAY
    ]


def pursuers(fight: Fight, fugitive: Fighter) -> list[Fighter]:
    """The foes in sight who are after `fugitive`."""
    return [foe for foe in fight.visible_foes(fugitive) if fugitive.id in fight.foes_of(foe)]
