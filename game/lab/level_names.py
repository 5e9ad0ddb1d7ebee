"""How a result says which level played."""

from game.expert.levels import Levels


def levels_in_words(levels: Levels) -> str:
    if levels.party is levels.foes:
        return f"{levels.party} play on both sides"
    return f"{levels.party} party against {levels.foes} foes"


def levels_json(levels: Levels) -> dict[str, dict[str, str]]:
    return {"levels": {side: str(level) for side, level in levels._asdict().items()}}
