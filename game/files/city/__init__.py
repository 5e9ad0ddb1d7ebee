"""City files, their standing orders, and saved campaigns."""

from game.files.city.opening import open_campaign, open_city, open_city_file, open_orders
from game.files.city.reading import CityFile
from game.files.city.saves import SUFFIX, SavedCampaign, load, save
from game.files.kinds import is_campaign_save, is_city

__all__ = [
    "SUFFIX",
    "CityFile",
    "SavedCampaign",
    "is_campaign_save",
    "is_city",
    "load",
    "open_campaign",
    "open_city",
    "open_city_file",
    "open_orders",
    "save",
]
