"""A table's chat: what people say, among the table's notices."""

import math
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta

from tablee.kit.words import Language
from tablee.server.naming import tidy
from tablee.server.problems import RefusedError
from tablee.server.records import Record, Remark
from tablee.server.schema.company import ChatLine, Saying
from tablee.server.tables.listing import table_words

PAGE = 50
MOST_LINES = 10
"""How many one person may say within `PERIOD`."""
PERIOD = timedelta(seconds=20)


def remark_of(saying: Saying, seat: int | None, number: int) -> Remark:
    text = tidy(saying.text)
    if not text:
        raise RefusedError("bad_request", "The message is blank. Write something in `text`.")
    return Remark(number=number, at=datetime.now(UTC), seat=seat, text=text, token=f"{seat}.{saying.id}")


def repeated(first: Remark, again: Remark) -> Remark:
    if again.text != first.text:
        raise RefusedError("already_answered", "Another message was sent under this id. Make up a new one.")
    return first


def check_pace(remark: Remark, earlier: Sequence[Remark]) -> None:
    own = [each for each in earlier if each.seat == remark.seat and not each.key]
    if len(own) < MOST_LINES:
        return
    wait = own[-MOST_LINES].at + PERIOD - remark.at
    # A clock that was set back must not silence anyone.
    if timedelta() < wait <= PERIOD:
        seconds = math.ceil(wait.total_seconds())
        raise RefusedError(
            "too_many_messages",
            f"The limit is {MOST_LINES} messages in {PERIOD.seconds} seconds. Send it again in {seconds} s.",
            retry_after=seconds,
        )


def worded(remarks: Iterable[Remark], record: Record, language: Language) -> list[ChatLine]:
    words = table_words(record, language)
    return [
        ChatLine(
            number=each.number,
            at=each.at,
            kind="notice" if each.key else "said",
            seat=each.seat,
            text=words(f"notice.{each.key}", seat=each.seat, **each.args) if each.key else each.text,
        )
        for each in remarks
    ]
