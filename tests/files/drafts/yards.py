"""A small map and a scenario on it, which read in a few milliseconds."""

from game.files.drafts import recruits
from game.files.drafts.streets import NewStreet
from game.files.streets.about import About
from game.files.tiled import read_map

WRITTEN = """\
# Tuesday's game.
Name = "The yard"   # a working title
map = 'yard.tmx'    # drawn on Sunday
sight = 90
objective = "arrest"
target = "Thug 2"

# Market day.
[crowd]
size = 12  # thin
nerve = 3

# The heroes.
[[fighter]]
template = "guard"   # Sam's
side = "party"
AT = [2, 2]   # by the door
hp = 31

# The gang.
[[fighter]]
template = "thug"
side = "gang"
count = 3
at = "well"

# The lookout.
[[fighter]]
name = "Wren"
template = "rat catcher"
side = "gang"
at = [14, 3]
ward = "Thug 2"
routine = [
    { at = "well", wait = 2 },  # a drink
    { at = "gate", leave = true },
]

# Home-made.
[creature."rat catcher"]
template = "commoner"
hp = 7
# The end.
"""


def write_yard(path, width=16, height=12, walls=(), names=("well", "gate")):
    """An open map, with a wall over each of the rectangles `walls` and the objects in `names`."""
    marks = {"well": ("place", (width - 4, height - 4, 1, 1)), "gate": ("exit", (0, 5, 1, 2))}
    objects = [(name, *marks[name]) for name in names] + [("", "wall", box) for box in walls]
    lines = [
        f'<object id="{n}" name="{name}" type="{kind}" x="{x * 32}" y="{y * 32}" '
        f'width="{w * 32}" height="{h * 32}"/>'
        for n, (name, kind, (x, y, w, h)) in enumerate(objects, 1)
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f'<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="32" '
        f'tileheight="32"><objectgroup name="marks">{"".join(lines)}</objectgroup></map>'
    )
    return path


def yard_in(folder, **details):
    return NewStreet(read_map(write_yard(folder / "street.tmx", **details)), About("A yard"))


def recruit(template):
    return next(one for one in recruits.bundled_fighters() if one.template == template)


def comments(text):
    return [line[line.index("#") :] for line in text.splitlines() if "#" in line]
