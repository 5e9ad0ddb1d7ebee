"""How each role goes about a fight."""

from typing import NamedTuple


class Temperament(NamedTuple):
    caution: float  # how much a blow that he may take weighs, against one that he may give
    nerve: float  # he runs when his side's strength is below this share of the enemy's
    patient: bool = True  # he waits to see whether a foe who has yet to move will come to him


TEMPERAMENTS = {
    "attack": Temperament(caution=0.2, nerve=0.15),
    "guard": Temperament(caution=0.1, nerve=0.08),
    "subdue": Temperament(caution=0.1, nerve=0.08, patient=False),
    "assassin": Temperament(caution=0.2, nerve=0.3, patient=False),
    "accomplice": Temperament(caution=0.3, nerve=0.5),
    "flee": Temperament(caution=0.4, nerve=0.5),
    "hold": Temperament(caution=0.15, nerve=0),
}
"""By the name of the tactic."""
