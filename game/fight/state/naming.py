"""What a townsperson is called on the screen and in the log: his name and his trade."""

from collections.abc import Container

import numpy as np

from game.crowd.crowd import Crowd
from game.crowd.names import personal_name, sex_of
from game.crowd.people import DOG, Kind
from game.fight.state.scene import Role, Scene
from game.street.kernel import Array


def townsperson_role(scene: Scene, crowd: Crowd, person: int) -> Role:
    """The role of the townsperson `person`. For a named fighter, the one that he passes for."""
    role: Role = scene.commoners[crowd.roles[person]]
    return role


def townsperson_sex(scene: Scene, crowd: Crowd, person: int) -> str:
    """`male` or `female`, as the name of the townsperson `person` has it."""
    return townsperson_role(scene, crowd, person).creature.sex or sex_of(crowd.key, person)


def townsperson_name(scene: Scene, crowd: Crowd, person: int) -> str:
    """Such as `Wat the porter`. For a named fighter, the name that he passes under."""
    return name_among(scene, crowd.people, crowd.key, person)


def name_among(scene: Scene, people: Array, key: int, person: int) -> str:
    """As `townsperson_name`, from the rows of a crowd's `people` and its `key`."""
    role: Role = scene.commoners[people["role"].item(person)]
    if role.kind is Kind.DOG:
        return f"{_dog_name(scene, people, key, person)} the {role.creature.template}"
    return name_in_role(role, key, person, len(people), scene.name_words)


def name_in_role(role: Role, key: int, person: int, among: int, taken: Container[str]) -> str:
    """The name of one `person` `among` so many, which has no word that is `taken`."""
    sex = role.creature.sex or sex_of(key, person)
    name = " ".join(personal_name(key, person, among, sex, taken))
    return f"Young {name}" if role.kind is Kind.CHILD else f"{name} the {role.creature.template}"


def _dog_name(scene: Scene, people: Array, key: int, dog: int) -> str:
    """Dogs are numbered among themselves, so that few need their owner's name to tell them by."""
    dogs = people["kind"] == DOG
    number, among = int(np.count_nonzero(dogs[:dog])), int(np.count_nonzero(dogs))
    name, *owner = personal_name(key, number, among, "dog", scene.name_words)
    return f"{' '.join(owner)}'s {name}" if owner else name
