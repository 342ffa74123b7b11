"""Gives each new revision its place on the game's line.

A step begins with a revision that adds to the public log. So their number tells nothing that a spectator
cannot read, and a run of silent passes makes none.
"""

import dataclasses

from msgspec.structs import replace

from tablee.engine.secrecy import includes
from tablee.server.records import Keyframe, Mark
from tablee.server.tables.position import Draft, Position

KEYFRAME_EVERY = 32


def mark_of(position: Position) -> Mark:
    return Mark(position.record.revision, position.record.step, position.match.game.journal.length)


def placed(draft: Draft, previous: Mark, keyframe: Keyframe | None) -> Draft:
    """The draft as it follows that revision, which is the last that it leaves on the line."""
    change, match = draft.change, draft.position.match
    told = any(includes(event.audience, None) for event in match.game.journal.since(previous.log_length))
    ended = bool(change.answers) and match.outcome is not None
    record = replace(change.record, step=previous.step + (told or ended))
    if keyframe and not record.revision - KEYFRAME_EVERY < keyframe.revision <= previous.revision:
        keyframe = None
    position = dataclasses.replace(
        draft.position, record=record, keyframe=keyframe or Keyframe(record.revision, change.snapshot)
    )
    return Draft(position, replace(change, record=record, keyframe=keyframe))
