"""How far each game has come, for the list of tables."""

from alembic import op
from sqlalchemy import JSON, Column

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", Column("progress", JSON, nullable=False, server_default="{}"))
