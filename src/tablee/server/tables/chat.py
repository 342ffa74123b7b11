"""A table's chat: what people say, among the table's notices."""

from collections.abc import Iterable

from tablee.kit.words import Language, Words
from tablee.server.records import Record, Remark
from tablee.server.schema import ChatLine
from tablee.server.tables.listing import LOCALE, seat_infos

PAGE = 50


def worded(remarks: Iterable[Remark], record: Record, language: Language) -> list[ChatLine]:
    words = Words(LOCALE, language, [each.name for each in seat_infos(record, language)])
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
