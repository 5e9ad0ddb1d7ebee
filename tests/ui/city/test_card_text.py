from game.city import events
from game.ui.city import card_text
from game.ui.kit.theme import SMALL
from tests.city.town import begin, spend


def test_brackets_in_a_name_are_not_taken_for_the_dice():
    check = events.Encounter(
        6, "Quay (east)", ("Ann",), ("suspicion at the Rat (den)",), 2, 5, False
    )
    assert [row.text for row in card_text.told(begin().city, [check], SMALL)] == [
        "No encounter in Quay (east) for Ann.",
        "rolled 5 on 2-in-6; suspicion at the Rat (den)",
    ]


def test_a_place_does_not_list_those_who_were_hired_or_taken_from_it():
    people = '[{ name = "Tom", wage = 1 }, { name = "Dick" }, { name = "Harry" }]'
    campaign = begin(market=f'place = {{ name = "Inn", person = {people} }}')
    spend(campaign, "hire", "Tom")
    campaign.prisoners.append("Dick")
    card = card_text.place_card(campaign, campaign.city.places["Inn"])
    assert [row.text for row in card] == ["Inn", "Harry"]
