"""The files in the soak's home folder: small scenes to play, and things to drop, sound or not."""

from io import BytesIO

from tests.files.drafts.yards import WRITTEN, write_yard
from tests.ui.driver import figure
from tests.ui.heroes import CREATURES
from tests.ui.setup.set_up_driver import PARTY
from tests.ui.test_tracing import ruled

HEROES = "".join(
    [
        f"map = 'yard.tmx'\nmax_rounds = 12\n{CREATURES}\n[crowd]\nsize = 10\n",
        figure("Korga", "barbarian", "party", (5, 5)),
        figure("Ælfwyn", "wizard", "party", (3, 6)),
        figure("Pip", "rogue", "party", (5, 7)),
        figure("Troll", "troll", "gang", (8, 5), hp=60),
        figure("Crake", "archer", "gang", (12, 8)),
    ]
)

DUEL = "".join(
    [
        "map = 'yard.tmx'\nmax_rounds = 5\n[crowd]\nsize = 8\n",
        figure("Korga", "knight", "party", (5, 5)),
        figure("Pip", "archer", "party", (3, 6)),
        figure("Crake", "thug", "gang", (8, 5), hp=25),
    ]
)

AMBUSH = "".join(
    [
        "map = 'lane.tmx'\nobjective = 'assassinate'\ntarget = 'Orlo'\nmax_rounds = 30\n",
        "time = 'night'\n[crowd]\nsize = 14\n",
        figure("Vesper", "assassin", "party", (2, 12), exit="'gate'"),
        figure("Piper", "bard", "party", (10, 9), tactic="'accomplice'"),
        figure(
            "Orlo",
            "noble",
            "household",
            (28, 2),
            routine="[{ at = 'well', wait = 4, drink = true }, { at = [10, 9], wait = 5 }, "
            "{ at = [4, 2], wait = 4 }, { at = 'gate', leave = true }]",
        ),
        figure("Hale", "bodyguard", "household", (29, 3), ward="'Orlo'"),
    ]
)

LEDGER = "ledger_version = 1\n" + "".join(
    f"[[memory]]\nward = '{ward}'\ncharacter = '{name}'\npositive = {3 * n}\nnegative = {17 - n}\n"
    for ward in ("Yard", "Market")
    for n, name in enumerate(["Korga", "Pip", "Ælfwyn", "Vesper", "Crake", "A long name " * 6])
)

TEXTS = {
    "heroes.toml": HEROES,
    "duel.toml": DUEL,
    "ambush.toml": AMBUSH,
    "arrest.toml": WRITTEN,
    "creatures.toml": CREATURES,
    "old ledger.toml": LEDGER,
    "party.txt": PARTY,
    "broken.toml": "map = [",
    "empty.tmx": "",
    "torn.png": "not a picture",
    "odd.huecry": "{}",
}

DROPPED = [*TEXTS, "yard.tmx", "inn.png", "missing.toml", "tmp"]


def furnish(home):
    write_yard(home / "yard.tmx", walls=[(7, 1, 1, 3)])
    write_yard(home / "lane.tmx", 32, 16, walls=[(6, 5, 8, 2), (18, 8, 2, 6)])
    for name, text in TEXTS.items():
        (home / name).write_text(text, encoding="utf-8")
    ruled(20, size=(320, 240)).save(picture := BytesIO(), "PNG", compress_level=0)
    (home / "inn.png").write_bytes(picture.getvalue())
