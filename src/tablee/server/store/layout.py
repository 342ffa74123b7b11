"""The SQL tables as they are now. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _sitting_id() -> Column[str]:
    return Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True)


packs = Table(
    "packs",
    metadata,
    Column("checksum", String, primary_key=True),
    Column("body", Text, nullable=False),
)

# A column for each field of a Record.
tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("scenario", String, nullable=False),
    Column("options", JSON, nullable=False),
    Column("seats", JSON, nullable=False),
    Column("locks", JSON, nullable=False),
    Column("format", Integer, nullable=False),
    Column("pack", String, ForeignKey("packs.checksum"), nullable=False, index=True),
    Column("created_at", String, nullable=False),
    Column("updated_at", String, nullable=False, index=True),
    Column("version", BigInteger, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Column("step", Integer, nullable=False),
    Column("waiting_for", JSON, nullable=False),
    Column("bots_due", Boolean, nullable=False, index=True),
    Column("outcome", JSON, nullable=False),
    Column("undo_seat", Integer),
    Column("undo_revisions", JSON, nullable=False),
    Column("undone_at", BigInteger, nullable=False),
    Column("log_kept", Integer, nullable=False),
    Column("teamwork", JSON, nullable=False),
    Column("rewind", JSON, nullable=False),
    Column("stuck", Integer),
    Column("rematch", String, ForeignKey("tables.id", ondelete="SET NULL"), index=True),
    Column("progress", JSON, nullable=False),
    Column("titles", JSON, nullable=False),
    Column("imported", Boolean, nullable=False),
    Column("remarks", Integer, nullable=False),
    Column("bookmarks", JSON, nullable=False),
    Column("lesson", JSON, nullable=False),
)

# Every revision on the game's line. Those that were undone go.
snapshots = Table(
    "snapshots",
    metadata,
    _table_id(),
    Column("revision", BigInteger, primary_key=True),
    Column("log_length", Integer, nullable=False),
    Column("left_out", Text, nullable=False),
    Column("step", Integer, nullable=False),
    Column("mover", Integer),
    Column("keyframe", BigInteger),
    Column("body", LargeBinary, nullable=False),
    Index("snapshots_by_step", "table_id", "step", "revision"),
)

events = Table(
    "events",
    metadata,
    _table_id(),
    Column("position", Integer, primary_key=True),
    Column("audience", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# A column for each field of a ReportSummary, and the owner's file.
reports = Table(
    "reports",
    metadata,
    _table_id(),
    Column("id", String, primary_key=True),
    Column("scenario", String, nullable=False),
    Column("words", Text, nullable=False),
    Column("created_at", String, nullable=False),
    Column("file", LargeBinary, nullable=False),
)

# Every answer ever given, undone ones too: this is how a repeat is known.
answers = Table(
    "answers",
    metadata,
    _table_id(),
    Column("seat", Integer, primary_key=True),
    Column("decision", String, primary_key=True),
    Column("choice", String, nullable=False),
    Column("revision", BigInteger, nullable=False),
)

# A column for each field of a Remark.
remarks = Table(
    "remarks",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("at", String, nullable=False),
    Column("seat", Integer),
    Column("text", Text, nullable=False),
    Column("token", String),
    Column("key", String, nullable=False),
    Column("args", JSON, nullable=False),
    UniqueConstraint("table_id", "token"),
)

# A column for each field of a SittingRecord.
sittings = Table(
    "sittings",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("scenario", String, nullable=False),
    Column("locks", JSON, nullable=False),
    Column("format", Integer, nullable=False),
    Column("pack", String, ForeignKey("packs.checksum"), nullable=False, index=True),
    Column("chance", String, nullable=False),
    Column("created_at", String, nullable=False),
    Column("updated_at", String, nullable=False, index=True),
    Column("version", BigInteger, nullable=False),
    Column("revision", BigInteger, nullable=False),
    Column("undone_at", BigInteger, nullable=False),
    Column("log_length", Integer, nullable=False),
    Column("names", JSON, nullable=False),
    Column("progress", JSON, nullable=False),
    Column("titles", JSON, nullable=False),
    Column("imported", Boolean, nullable=False),
)

notebooks = Table(
    "notebooks",
    metadata,
    _sitting_id(),
    Column("body", Text, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    _sitting_id(),
    Column("place", Integer, primary_key=True),
    Column("tap", String, nullable=False),
    Column("body", Text, nullable=False),
    UniqueConstraint("sitting_id", "tap"),
)

# Replaced ones too, which an undo may bring back.
photos = Table(
    "photos",
    metadata,
    _sitting_id(),
    Column("checksum", String, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

printed = Table(
    "printed",
    metadata,
    Column("game", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("body", Text, nullable=False),
)

# Installed packs are files, which the command line shares. Only their drafts are here.
drafts = Table(
    "drafts",
    metadata,
    Column("id", String, primary_key=True),
    Column("body", Text, nullable=False),
)

# Only workers that share a database write here.
presence = Table(
    "presence",
    metadata,
    Column("worker", String, primary_key=True),
    Column("tabs", JSON, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    info={"transient": True},
)
