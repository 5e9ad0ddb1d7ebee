"""Repaints the sheets named on the command line, or all of them."""

import argparse
from functools import partial
from pathlib import Path

from .people import sheet as figures
from .people import sitters
from .props import sheet as props
from .tiles.sheets import SHEETS

ROOT = Path(__file__).parents[2]


def main() -> None:
    jobs = {sheet.name: partial(sheet.save, ROOT / "maps" / "tiles") for sheet in SHEETS}
    jobs["figures"] = partial(figures.save, ROOT / "assets")
    jobs["sitters"] = partial(sitters.save, ROOT / "assets" / "portraits")
    jobs["props"] = partial(props.save, ROOT / "assets")
    parser = argparse.ArgumentParser(prog="python -m assets.art", description=__doc__)
    parser.add_argument("sheets", nargs="*", metavar="SHEET", help=", ".join(jobs))
    names = parser.parse_args().sheets or list(jobs)
    if unknown := [name for name in names if name not in jobs]:
        parser.error(f"no sheet is called {unknown[0]}; choose from {', '.join(jobs)}")
    for name in names:
        print(f"Painting {name}", flush=True)
        jobs[name]()


if __name__ == "__main__":
    main()
