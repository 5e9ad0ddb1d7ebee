import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def outside_maps():
    """The folder of other people's maps, which are not ours to ship."""
    folder = os.environ.get("HUECRY_TEST_MAPS")
    if not folder or not Path(folder).is_dir():
        pytest.skip("HUECRY_TEST_MAPS does not name a folder of outside maps")
    return Path(folder)
