"""Tables, sittings and the drafts of packs."""

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Text,
    UniqueConstraint,
)

revision = "1"
down_revision = None


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _sitting_id() -> Column[str]:
    return Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    _tables()
    _sittings()
    op.create_table("drafts", Column("id", String, primary_key=True), Column("body", Text, nullable=False))
    op.create_table(
        "presence",
        Column("worker", String, primary_key=True),
        Column("tabs", JSON, nullable=False),
        Column("seen_at", BigInteger, nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        _notifications()


def _notifications() -> None:
    """Whatever changes a game wakes the other workers, who learn only which one and its version."""
    version = "OLD.id || ' ' || OLD.version + 1"
    changes = {
        "tables": ("UPDATE OR DELETE", "TRUE", version),
        "sittings": ("UPDATE OR DELETE", "TRUE", version),
        "printed": ("INSERT OR UPDATE OR DELETE", "TRUE", "COALESCE(NEW.game, OLD.game) || ' 0'"),
        "presence": (
            "INSERT OR UPDATE",
            "NEW.tabs::text IS DISTINCT FROM OLD.tabs::text",
            "NEW.worker || ' 0'",
        ),
    }
    for table, (events, condition, payload) in changes.items():
        op.execute(
            f"CREATE FUNCTION notify_{table}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
            f"PERFORM pg_notify('tablee', '{table} ' || {payload}) WHERE {condition}; RETURN NULL; END $$"
        )
        op.execute(
            f"CREATE TRIGGER notify AFTER {events} ON {table} FOR EACH ROW EXECUTE FUNCTION notify_{table}()"
        )


def _tables() -> None:
    op.create_table(
        "packs",
        Column("checksum", String, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "tables",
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
        Column("progress", JSON, nullable=False),
        Column("titles", JSON, nullable=False),
        Column("imported", Boolean, nullable=False),
        Column("remarks", Integer, nullable=False),
        Column("bookmarks", JSON, nullable=False),
        Column("lesson", JSON, nullable=False),
        Column("rematch", String, ForeignKey("tables.id", ondelete="SET NULL"), index=True),
    )
    op.create_table(
        "snapshots",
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
    op.create_table(
        "events",
        _table_id(),
        Column("position", Integer, primary_key=True),
        Column("audience", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "remarks",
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
    op.create_table(
        "reports",
        _table_id(),
        Column("id", String, primary_key=True),
        Column("scenario", String, nullable=False),
        Column("words", Text, nullable=False),
        Column("created_at", String, nullable=False),
        Column("file", LargeBinary, nullable=False),
    )
    op.create_table(
        "answers",
        _table_id(),
        Column("seat", Integer, primary_key=True),
        Column("decision", String, primary_key=True),
        Column("choice", String, nullable=False),
        Column("revision", BigInteger, nullable=False),
    )


def _sittings() -> None:
    op.create_table(
        "sittings",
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
    op.create_table(
        "notebooks",
        _sitting_id(),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "entries",
        _sitting_id(),
        Column("place", Integer, primary_key=True),
        Column("tap", String, nullable=False),
        Column("body", Text, nullable=False),
        UniqueConstraint("sitting_id", "tap"),
    )
    op.create_table(
        "photos",
        _sitting_id(),
        Column("checksum", String, primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "printed",
        Column("game", String, primary_key=True),
        Column("id", String, primary_key=True),
        Column("body", Text, nullable=False),
    )
