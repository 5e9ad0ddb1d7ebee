import numpy as np
import pytest

from game.ui.city.atlas.paper import pixels
from game.ui.city.atlas.plan import as_seen, draw_plan
from game.ui.city.atlas.survey import Survey
from tests.city.town import saltgate
from tests.ui.city.visitor import village


def test_saltgate_has_walls_on_land_quays_on_the_water_and_a_gate_for_the_salt_pans():
    survey = Survey(saltgate().city)
    assert survey.quays
    assert min(a.imag for a, _ in survey.quays) > 70 > min(a.imag for a, _ in survey.walls)
    assert survey.highways[0][-1] == pytest.approx(survey.hearts["The Salt Pans"])


def test_exploring_colours_one_ward_in_and_night_darkens_them_all():
    plan = draw_plan(saltgate().city, 400)
    blank, mapped, night = (
        np.asarray(as_seen(plan, plan.image, explored, hour), int)
        for explored, hour in (((), 12), (["Cornmarket"], 12), ((), 0))
    )
    rows, columns = np.nonzero((blank != mapped).any(axis=2))
    (heart,) = pixels([plan.survey.hearts["Cornmarket"]], 400)
    assert (columns.mean(), rows.mean()) == pytest.approx(heart, abs=15)
    assert night.mean() < 0.75 * blank.mean()


@pytest.mark.parametrize(("count", "miles"), [(1, 0), (1, 5), (14, 0)])
def test_any_city_is_drawn_without_its_author_placing_a_thing(count, miles):
    wards = [{"name": f"Ward {n}", "map": "docks.tmx", "miles": miles} for n in range(count)]
    plan = draw_plan(village(ward=wards).city, 200)
    assert bool(plan.survey.walls) == (not miles)
    assert all(map(plan.survey.ward_at, plan.homes))
