"""The drafts of packs, and what a table's or a sitting's pack calls itself and its scenario."""

from alembic import op
from sqlalchemy import JSON, Column, String, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table("drafts", Column("id", String, primary_key=True), Column("body", Text, nullable=False))
    for table in ("tables", "sittings"):
        op.add_column(table, Column("titles", JSON, nullable=False, server_default="{}"))
