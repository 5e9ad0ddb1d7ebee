"""What each of the screen's buttons does: it asks what it must, and makes one step of the scene."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.crowd.people import Kind
from game.fight.state.scene import PARTY
from game.files.ledger.model import Memory
from game.mob_alone import deeds, queues, roster
from game.mob_alone.deeds import Hide
from game.mob_alone.state import Fate, Fighter, Person, Tally
from game.ui.kit.dice_prompt import DicePrompt
from game.ui.kit.popups import Item
from game.ui.kit.widgets import Button
from game.ui.kit.wording import capital
from game.ui.mob_alone import forms
from game.ui.mob_alone.session import Change, MobSession
from game.ui.screen_host import ScreenHost
from rules import attitude
from rules.attitude import Deed
from rules.mob.perception import Watchers
from rules.table_dice import Rolling


class Orders:
    def __init__(self, host: ScreenHost, session: MobSession) -> None:
        self._host, self.session = host, session
        self._chosen, self._watchers = -1, Watchers()
        self.furtive = False

    @property
    def tally(self) -> Tally:
        return self.session.tally

    @property
    def doer(self) -> Fighter | None:
        """The fighter who is chosen, or else the first."""
        fighters = {one.id: one for one in self.tally.fighters}
        return fighters.get(self._chosen) or next(iter(fighters.values()), None)

    @property
    def _doer(self) -> Fighter:
        assert self.doer is not None
        return self.doer

    def choose(self, person: int) -> None:
        self._chosen, self.furtive = person, False

    def go_furtively(self, furtive: bool) -> None:
        self.furtive = furtive

    def do(self, change: Change) -> None:
        """Make `change`. If the table rolls, first ask it for each roll."""
        if not self.session.scene.table_rolls:
            self.session.do(change)
            return
        rolling = Rolling(lambda answers: self.session.do(change, [shown for _, shown in answers]))
        if rolling.wanted:
            self._host.open(DicePrompt(rolling))

    def next_round(self) -> None:
        self.do(queues.next_round)

    def do_deed(self, deed: Deed, whom: int | Kind) -> None:
        doer = self._doer.id
        self._act(lambda hide: partial(deeds.do_to, doer=doer, deed=deed, whom=whom, hide=hide))

    def _act(self, change_with: Callable[[Hide | None], Change]) -> None:
        if self.furtive:
            self._ask_hide("acts furtively", change_with)
        else:
            self.do(change_with(None))

    def _ask_hide(self, what: str, change_with: Callable[[Hide], Change]) -> None:
        def take(hide: Hide) -> None:
            self._watchers = hide.watchers
            self.do(change_with(hide))

        title, rules = f"{self._doer.name} {what}", self.session.rules.perception
        self._host.open(forms.hide(title, rules, self._watchers, take))

    def hide(self) -> None:
        doer = self._doer.id
        self._ask_hide("hides", lambda hide: partial(deeds.act, doer=doer, entries=(), hide=hide))

    def denounce(self) -> None:
        doer = self._doer.id
        self._ask_hide("is denounced", lambda hide: partial(deeds.denounce, doer=doer, hide=hide))

    def speak(self, deed: Deed) -> None:
        doer, rules = self._doer, self.session.rules.attitude

        def take(result: int) -> None:
            entry = attitude.speech(rules, deed, result)
            self.do(partial(deeds.act, doer=doer.id, entries=[entry]))

        self._host.open(forms.speech(doer.name, deed, rules, take))

    def display(self) -> None:
        doer, rules = self._doer, self.session.rules.attitude

        def take(name: str) -> None:
            entries = [attitude.display(rules, name.casefold())]
            self._act(lambda hide: partial(deeds.act, doer=doer.id, entries=entries, hide=hide))

        self._host.open(forms.display(doer.name, rules, take))

    def befall(self, person: int, fate: Fate) -> None:
        """Mark a `person`'s fate. If the dying was seen attacked, first ask whose doing it is."""
        whom, mark = self.tally.people[person], partial(roster.befall, person=person, fate=fate)
        if fate is Fate.DEAD and whom.fate is Fate.DOWN and whom.attackers:
            blamed = [
                Item(
                    f"{self.tally.people[one].name}, who was seen to fell him",
                    partial(self.do, partial(deeds.bleed_to_death, victim=person, felled_by=one)),
                )
                for one in whom.attackers
            ]
            self._host.menu(
                "Who answers for it?", [*blamed, Item("Nobody", partial(self.do, mark))]
            )
        elif fate is not whom.fate:
            self.do(mark)

    def offer_fates(self, whom: Person) -> None:
        others = (fate for fate in Fate if fate is not whom.fate)
        items = [Item(capital(fate), partial(self.befall, whom.id, fate)) for fate in others]
        if (doer := self.doer) and not (doer.fate.departed or whom.fate.departed):
            kill = partial(self.do_deed, Deed.MURDER, whom.id)
            items.append(Item(f"Killed by {doer.name}", kill, ruled=True))
        self._host.menu(whom.name, items)

    def add(self) -> None:
        last = self.tally.fighters[-1:]
        blank = Fighter(id=self.tally.next_id, name="", side=last[0].side if last else PARTY)
        self._host.open(forms.fighter(self.tally, blank, self._enter))

    def add_known(self, memory: Memory) -> None:
        charisma, kinship = roster.explain(self.session.rules.attitude, memory.standing)
        known = Fighter(
            id=self.tally.next_id, name=memory.character, charisma=charisma, kinship=kinship
        )
        if refusal := forms.why_not_listed(self.tally, known):
            self._host.say(refusal)
        else:
            self._enter(known, None)

    def edit(self, fighter: Fighter) -> None:
        def remove() -> None:
            self._host.dismiss()
            self.do(partial(roster.remove, person=fighter.id))

        taken_part = roster.has_taken_part(self.tally, fighter)
        refusal = "He has taken part. Mark him as gone instead." if taken_part else None
        others = [Button("Remove", remove, refusal=refusal)]
        self._host.open(forms.fighter(self.tally, fighter, self._enter, others))

    def _enter(self, fighter: Fighter, disguise: int | None) -> None:
        known = replace(fighter, remembered=self.session.remembered(fighter.name))
        self.choose(fighter.id)
        self.do(partial(roster.enter, fighter=known, disguise=disguise))

    def offer_wards(self) -> None:
        def move(ward: str) -> None:
            self.do(partial(self.session.move_to, ward=ward))

        items = [Item(ward, partial(move, ward)) for ward in self.session.file.ledger.wards]
        other = Item("Another ward…", partial(self._host.open, forms.ward(move)), ruled=bool(items))
        self._host.menu("This scene is in", [*items, other])

    def new_scene(self) -> None:
        self.session.save()
        if not self.session.unsaved:  # or its scores would go with it
            self.do(self.session.begin_again)
            self._host.say("A new scene begins. The ledger has the last one's scores.")
