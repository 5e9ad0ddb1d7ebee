"""What the fighter whose decision it is may do."""

from collections.abc import Iterator

from game.fight.actions import ACTIONS
from game.fight.actions.command import Choice, Command
from game.fight.actions.targeting import Survey
from game.fight.engine import refuse_kind, refuse_stealth
from game.fight.state.fight import Fight
from rules.value import Value


class LegalActions(Value, frozen=True):
    """Every command that the rules allow now, in groups. It holds until the fight changes."""

    survey: Survey
    choices: tuple[Choice, ...]

    def __iter__(self) -> Iterator[Command]:
        """Each command. A move to a square is by the safest path there."""
        for choice in self.choices:
            for form in choice.forms:
                yield from (form.on_person(self.survey.fight, one) for one in choice.people)
                yield from (form.on_square(self.survey, square) for square in choice.squares)
                if not (choice.people or choice.squares):
                    yield form

    def __contains__(self, command: Command) -> bool:
        """Whether `command` is listed. A move is, by any way that he can walk to its end."""
        form, person, square = command.taken_apart(self.survey.fight)
        return any(
            form in choice.forms
            and (
                person in choice.people
                or square in choice.squares
                or (person is None and square is None and not (choice.people or choice.squares))
            )
            for choice in self.choices
        )


def legal_actions(fight: Fight) -> LegalActions:
    survey = Survey(fight)
    stealthy = refuse_stealth(fight, survey.actor) is None
    choices = [
        choice
        for action in ACTIONS
        if refuse_kind(fight, survey.actor, action) is None
        for choice in action.choices(survey, stealthy)
    ]
    return LegalActions(survey, tuple(choices))
