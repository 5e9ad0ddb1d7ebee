"""One fighter's two scores: their reasons, their exact odds, and how his queues stand."""

from fractions import Fraction
from functools import partial

from pygame import FRect

from game.fight.narration.mob import FOLLOWERS, SCORE_NAMES, rate
from game.mob_alone.state import Fate, Fighter
from game.ui.animation.captions import COLOURS
from game.ui.hud.mob import score_reasons
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui, Zone
from game.ui.kit.rows import Card, Row, aside, title
from game.ui.kit.theme import BODY, FAINT, HEADING, INK, SOFT, STRONG
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital, numeral, signed
from game.ui.mob_alone.orders import Orders
from game.ui.mob_alone.session import MobSession
from game.ui.mob_alone.styles import LARGE, NAME
from rules import odds
from rules.dice import Dice
from rules.mob import muster
from rules.mob.muster import Queue, Stance
from rules.rulebook import MusterRules

REASONS, MOST_REASONS = 3, 12
"""How many a score shows, and how many its tip does."""

MOST_ROWS = 17
"""Of odds in a tip: enough for nobody, and each result of 2d8."""


def percent(chance: Fraction) -> str:
    return f"{round(float(chance) * 100, 2):g}%"


def draw_scores(gui: Gui, rect: FRect, orders: Orders, fighter: Fighter) -> None:
    gui.panel(rect)
    box = rect.inflate(-28, -20)
    room = box.w - 384
    style = theme.TITLE if gui.width(fighter.name, theme.TITLE) <= room else NAME
    gui.text(fighter.name, (box.x, box.y + 14), style, within=room)
    fates = [
        Button(capital(fate), partial(orders.befall, fighter.id, fate), lit=fate is fighter.fate)
        for fate in Fate
    ]
    widgets.switch(gui, FRect(box.right - 376, box.y, 330, 30), "State", fates, tips=False)
    edit = Button("Edit", partial(orders.edit, fighter), key="e")
    widgets.text_button(gui, FRect(box.right - 42, box.y, 46, 30), edit)
    width = (box.w - 8) / 2
    for place, stance in enumerate(Stance):
        half = FRect(box.x - 4 + place * (width + 12), box.y + 38, width + 4, box.h - 38)
        _draw_score(gui, half, orders.session, fighter, stance)


def _draw_score(
    gui: Gui, rect: FRect, session: MobSession, fighter: Fighter, stance: Stance
) -> None:
    rules, which, colour = session.rules.muster, list(Stance).index(stance), COLOURS[stance]
    ledger, people = fighter.ledger(session.rules), session.tally.people
    score, queue = ledger.scores[which], fighter.queues.get(stance)
    found = score_reasons(ledger, lambda person: people[person].name)
    reasons = [(why, by[which]) for why, by in found if by[which]]
    name = capital(SCORE_NAMES[stance])
    gui.box(rect, theme.WELL)
    if gui.add(zone := Zone(rect, name)):
        heading = title(name, numeral(score))
        chances = () if queue else _odds_card(rules, score, stance)
        latest = _at_most(reasons, MOST_REASONS if chances else 2 * MOST_REASONS)
        zone.tip = heading, *(aside(why, signed(by)) for why, by in latest), *chances
    box = rect.inflate(-20, -12)
    used = gui.text(numeral(score), (box.x, box.y + 19), LARGE, colour) + 10
    gui.text(name, (box.x + used, box.y + 10), HEADING, colour)
    if queue:
        _draw_queue(gui, box, used, rules, queue, session.tally.round)
    else:
        _draw_odds(gui, box, used, rules, score, stance)
    gui.bar(FRect(box.x, box.y + 80, box.w, 1), theme.RULE)
    for place, (why, by) in enumerate(_at_most(reasons, REASONS)):
        y = box.y + 93 + 18 * place
        taken = gui.text(signed(by), (box.right, y), STRONG, colour, align=1)
        gui.text(why, (box.x, y), BODY, SOFT, within=box.w - taken - 8)


def _at_most(reasons: list[tuple[str, int]], most: int) -> list[tuple[str, int]]:
    """The latest `reasons`, after one row that sums up any for which there is no room."""
    if len(reasons) <= most:
        return reasons
    earlier, latest = reasons[: 1 - most], reasons[1 - most :]
    return [(f"{len(earlier)} earlier reasons", sum(by for _, by in earlier)), *latest]


def _draw_odds(
    gui: Gui, box: FRect, indent: float, rules: MusterRules, score: int, stance: Stance
) -> None:
    """The chance of each band, which is all that is known before the d20 is rolled."""
    mean, bands = float(odds.mean(odds.called(rules, score))), odds.bands(rules, score)
    words = f"{round(mean, 3):g} {FOLLOWERS[stance]}s on average"
    gui.text(words, (box.x + indent, box.y + 29), BODY, SOFT, within=box.w - indent)
    shares = tuple(
        (float(chance), theme.mixed(theme.RULE, COLOURS[stance], _strength(dice)))
        for dice, chance in bands.items()
    )
    widgets.meter(gui, FRect(box.x, box.y + 45, box.w, 7), shares)
    named = (f"{'nobody' if it == muster.NOBODY else it} {percent(p)}" for it, p in bands.items())
    gui.text(capital(" · ".join(named)), (box.x, box.y + 66), BODY, within=box.w)


def _strength(dice: Dice) -> float:
    """How bright a band is in the bar: the more it calls, the brighter."""
    return min(1, 0.3 + dice.mean / 12) if dice.mean > 0 else 0


def _odds_card(rules: MusterRules, score: int, stance: Stance) -> Card:
    chances = sorted(odds.called(rules, score).items())
    found = [aside(str(count or "Nobody"), percent(chance)) for count, chance in chances]
    if rest := chances[MOST_ROWS:]:
        found[MOST_ROWS:] = [aside("More", percent(sum((p for _, p in rest), Fraction(0))))]
    return Row(f"How many come to {stance}", style=STRONG, ruled=True), *found


def _draw_queue(
    gui: Gui, box: FRect, indent: float, rules: MusterRules, queue: Queue, now: int
) -> None:
    total = queue.d20 + queue.score
    band = muster.band(rules, total)
    words = f"Rolled {queue.d20}, making {total}" + f": {band}" * (band != muster.NOBODY)
    gui.text(words, (box.x + indent, box.y + 29), BODY, SOFT, within=box.w - indent)
    if queue.pending:
        came = f"{queue.pending} to come, {rate(queue.interval)}"
    else:
        came = "No more to come" if queue.joined else "Nobody comes"
    gui.text(came, (box.x, box.y + 50), HEADING, INK if queue.pending else FAINT, within=box.w)
    due, parts = queue.schedule(now), [f"{queue.joined} came"] * bool(queue.joined)
    if due:
        parts.append(f"next in round {due[0]}" + f", last in {due[-1]}" * (len(due) > 1))
    gui.text(capital("; ".join(parts)), (box.x, box.y + 68), BODY, SOFT, within=box.w)
