"""What a seat may do in its turn, or while it trades: a step for each verb."""

from typing import Any, ClassVar

from tablee.engine.steps import Step
from tablee.kit.picks import Pick, pick

END = pick("end")
DONE = pick("done")
"""Ends a run of free choices."""
SHIELD, SUFFER = pick("shield"), pick("suffer")
"""Spend a token to ward wounds off, or take them."""
AGREE, REFUSE = pick("agree"), pick("refuse")
"""Answer a team-mate."""
DECLINE = pick("decline", role="pass")

_BY_VERB: "dict[str, type[Act]]" = {}


class Act(Step):
    seat: int
    name: str = ""

    verb: ClassVar[str] = ""
    keeps_jump: ClassVar[bool] = False
    """It is part of entering a hex, so the portal's free jump still stands after it (E-21)."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "verb" in vars(cls):
            assert cls.verb not in _BY_VERB, cls.verb
            _BY_VERB[cls.verb] = cls


def act_of(seat: int, choice: Pick) -> Act:
    return _BY_VERB[choice.verb](seat, choice.name)
