"""Sittings, with their notebooks, entries and photos, and the printed values of each game."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, Integer, LargeBinary, String, Text, UniqueConstraint

revision = "2"
down_revision = "1"


def _sitting_id() -> Column[str]:
    return Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "sittings",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("scenario", String, nullable=False),
        Column("locks", JSON, nullable=False),
        Column("format", Integer, nullable=False),
        Column("pack", String, ForeignKey("packs.checksum"), nullable=False),
        Column("chance", String, nullable=False),
        Column("created_at", String, nullable=False),
        Column("updated_at", String, nullable=False, index=True),
        Column("revision", Integer, nullable=False),
        Column("undone_at", Integer, nullable=False),
        Column("log_length", Integer, nullable=False),
        Column("names", JSON, nullable=False),
        Column("progress", JSON, nullable=False),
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
