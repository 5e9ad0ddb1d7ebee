"""Who in the crowd is watching, who spots the trouble, and how the cry passes among them."""

from game.crowd.luck import luck
from game.crowd.people import FALLEN, FIGHTING, FLEEING, HEARD, NAMED, SPOTTED, STARING
from game.street.compass import DX, DY, bearing, feet, halves
from game.street.kernel import Array, helper, kernel
from game.street.sight import in_view

HOPS = 2
"""How often in a round the cry is passed on."""

CRYING_HOPS = 6
"""How long someone keeps it up, unless he is running."""


@helper
def _in_front(facing: int, dx: int, dy: int) -> bool:
    """Within 45° of straight ahead."""
    ahead = DX[facing] * dx + DY[facing] * dy
    return ahead > 0 and 2 * ahead * ahead >= (1 + (facing & 1)) * (dx * dx + dy * dy)


@kernel
def watch(
    ground: Array,
    width: int,
    people: Array,
    occupant: Array,
    outward: Array,
    square: int,
    sight: int,
    in_dark: int,
) -> tuple[int, int, int, bool, bool]:
    """The nearest watcher of a square, his distance, and the rest of `perception.Watchers`."""
    nearest, distance, adjacent, all_absorbed, any_facing = -1, 0, 0, True, False
    column, row, height = square % width, square // width, len(ground) // width
    for index in range(len(outward)):
        dx, dy = outward[index, 0], outward[index, 1]
        if index >= 8 and not all_absorbed:
            break  # nobody further off can change the verdict
        if not (0 <= column + dx < width and 0 <= row + dy < height):
            continue
        there = square + dy * width + dx
        person = occupant[there]
        if person < 0 or people[person]["kind"] == NAMED:
            continue
        if not in_view(ground, width, there, square, sight, in_dark):
            continue
        if nearest < 0:
            nearest, distance = person, feet(halves(dx, dy))
        adjacent += index < 8
        all_absorbed = all_absorbed and people[person]["absorbed"]
        any_facing = any_facing or _in_front(people[person]["facing"], -dx, -dy)
    return nearest, distance, adjacent, all_absorbed, any_facing


@helper
def _take_fright(person: Array, how: int, facing: int, hop: int, timid_below: int) -> None:
    person["aware"], person["learned"], person["facing"] = how, hop, facing
    person["absorbed"] = False
    person["mood"] = FLEEING if person["nerve"] < timid_below else STARING
    person["pause"] = 1  # the head turns before the feet do


@kernel
def spot(
    ground: Array,
    width: int,
    people: Array,
    troubles: Array,
    witness: int,
    key: int,
    hop: int,
    numbers: tuple[int, int, int, int, int, int],
) -> int:
    """Each unaware person makes one Spot check. `witness` is known to have seen, or is -1.

    Return how many succeeded.
    """
    count = 0
    sight, in_dark, dc, distance_step, distracted, timid_below = numbers
    for index in range(len(people)):
        person = people[index]
        if person["aware"] or person["mood"] >= FIGHTING:
            continue
        at = person["at"] + 0
        result = 1 + luck(luck(key, hop), index) % 20 + person["spot"]
        for trouble in troubles:
            dx, dy = trouble % width - at % width, trouble // width - at // width
            heedless = person["absorbed"] or not _in_front(person["facing"], dx, dy)
            needed = dc + feet(halves(dx, dy)) // distance_step - (distracted if heedless else 0)
            if index == witness or (
                result >= needed and in_view(ground, width, at, trouble, sight, in_dark)
            ):
                _take_fright(person, SPOTTED, bearing(dx, dy), hop, timid_below)
                count += 1
                break
    return count


@helper
def _is_crying(person: Array, hop: int) -> bool:
    since = hop - person["learned"]
    keeping_on = since <= CRYING_HOPS or person["mood"] == FLEEING
    return bool(person["aware"] and since > 0 and keeping_on and person["mood"] < FALLEN)


@helper
def _shout(
    width: int,
    people: Array,
    occupant: Array,
    earshot: Array,
    square: int,
    hop: int,
    timid_below: int,
) -> int:
    column, row, height, count = square % width, square // width, len(occupant) // width, 0
    for index in range(len(earshot)):
        dx, dy = earshot[index, 0], earshot[index, 1]
        if 0 <= column + dx < width and 0 <= row + dy < height:
            hearer = occupant[square + dy * width + dx]
            if hearer >= 0 and not people[hearer]["aware"] and people[hearer]["mood"] < FIGHTING:
                _take_fright(people[hearer], HEARD, bearing(-dx, -dy), hop, timid_below)
                count += 1
    return count


@kernel
def pass_the_cry(
    width: int,
    people: Array,
    occupant: Array,
    earshot: Array,
    shout: int,
    hop: int,
    timid_below: int,
) -> int:
    """One hop, from a `shout` on one square or else from the crowd. Return how many heard it.

    It carries past walls.
    """
    count = 0
    for crier in range(1 if shout >= 0 else len(people)):
        if shout >= 0 or _is_crying(people[crier], hop):
            square = shout if shout >= 0 else people[crier]["at"]
            count += _shout(width, people, occupant, earshot, square, hop, timid_below)
    return count


@kernel
def absorb(width: int, people: Array, spectacles: Array) -> None:
    """Those near a spectacle face it, until it ends or they learn of the trouble."""
    for index in range(len(people)):
        person = people[index]
        person["absorbed"] = False
        if person["aware"] or person["mood"] >= FIGHTING:
            continue
        for show in range(len(spectacles)):
            centre, at = spectacles[show, 0], person["at"]
            dx, dy = centre % width - at % width, centre // width - at // width
            if feet(halves(dx, dy)) <= spectacles[show, 1]:
                person["absorbed"], person["facing"] = True, bearing(dx, dy)
                break
