"""`huecry run`, for a city or a saved campaign."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.cli.event_output import say_levels, with_levels
from game.cli.left_out import say_left_out, with_left_out
from game.cli.output import say, say_json
from game.cli.progress import STUDYING, showing_progress
from game.expert.levels import Levels

if TYPE_CHECKING:
    from game.city.events import Event
    from game.city.state import Campaign
    from game.fight.history import History
    from game.files.city import SavedCampaign


def run_city(saved: "SavedCampaign", levels: Levels, *, as_json: bool, in_full: bool) -> None:
    from game.city import unattended

    campaign = saved.campaign
    begun = saved.fight.history() if saved.fight else None
    happened = list(campaign.journal)
    while True:
        _print(campaign, happened, levels, as_json=as_json, in_full=in_full)
        if campaign.outcome:
            return
        if campaign.clashes:
            happened, begun = (
                _fight(campaign, begun, levels, as_json=as_json, in_full=in_full),
                None,
            )
        else:
            happened = unattended.take_a_watch(campaign, campaign.city.orders)


def _print(
    campaign: "Campaign",
    happened: Iterable["Event"],
    levels: Levels,
    *,
    as_json: bool,
    in_full: bool,
) -> None:
    from game.city.journal import Tone, tell
    from game.city.left_out import omissions_in_city
    from game.files.city.json_events import record

    left_out = omissions_in_city(campaign.city) if campaign.outcome else []
    for event in happened:
        if as_json:
            say_json(with_levels(with_left_out(record(event), left_out), levels))
        elif (entry := tell(campaign.city, event)).tone is Tone.HEADING:
            say(f"\n{entry.text}")
        elif in_full or entry.tone is not Tone.QUIET:
            say(f"  {entry.text}")
    if campaign.outcome and not as_json:
        say_levels(levels)
        say_left_out(left_out)


def _fight(
    campaign: "Campaign", begun: "History | None", levels: Levels, *, as_json: bool, in_full: bool
) -> list["Event"]:
    from game.city.engine import finish_fight
    from game.city.staging import stage
    from game.expert.player import Lineup
    from game.fight.narration import Narrator
    from game.fight.setup import start
    from game.fight.state.events import Crowd, End
    from game.files.json_events import record
    from game.tactics.choice import play_out

    staged = stage(campaign)
    assert staged is not None
    fight = begun.fight if begun else start(staged.scene, staged.seed)
    with showing_progress(STUDYING) as progress:
        lineup = Lineup(staged.plan, levels).prepared(begun or staged.scene, progress)
    narrator = Narrator.of(fight)
    for event in play_out(fight, player=lineup.player(begun)):
        # Only the campaign ends with `end`. For a fight, `aftermath` gives the outcome.
        if as_json and not isinstance(event, Crowd | End):
            say_json(record(event, fight.scene))
        elif not as_json and (in_full or isinstance(event, End)) and (line := narrator.tell(event)):
            say(f"    {line}")
    return finish_fight(campaign, fight)
