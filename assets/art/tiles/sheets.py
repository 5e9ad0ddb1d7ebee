"""Which stamps go on which sheet.

Maps hold tile ids, and ids follow from this order. Add new stamps only at the end of a sheet,
and never resize or remove one.
"""

from ..sheet import Sheet
from . import (
    bridges,
    cargo,
    festive,
    fortifications,
    furniture,
    harbour,
    litter,
    lookalikes,
    monuments,
    patches,
    paving,
    plants,
    roofs,
    rooftops,
    stalls,
    town,
    walls,
    waterside,
)

SHEETS = [
    Sheet("ground", 24, paving.STAMPS, opaque=True),
    Sheet("patches", 10, patches.STAMPS),
    Sheet("roofs", 40, roofs.STAMPS, opaque=True),
    Sheet("walls", 10, walls.STAMPS),
    Sheet("stalls", 18, stalls.STAMPS),
    Sheet("cargo", 6, cargo.STAMPS),
    Sheet("litter", 4, litter.STAMPS),
    Sheet("monuments", 10, monuments.STAMPS),
    Sheet("plants", 8, plants.STAMPS),
    Sheet("furniture", 4, furniture.STAMPS),
    Sheet("harbour", 12, harbour.STAMPS),
    Sheet("festive", 8, festive.STAMPS),
    Sheet("roofing", 30, roofs.MORE_STAMPS, opaque=True),
    Sheet("rooftops", 21, rooftops.STAMPS),
    Sheet("masonry", 14, [*fortifications.STAMPS, *bridges.STAMPS]),
    Sheet("waterside", 15, [*patches.MORE_STAMPS, *waterside.STAMPS]),
    Sheet("town", 5, town.STAMPS),
    Sheet("lookalikes", 15, lookalikes.STAMPS),
]
