"""Whose turn it is moves from a room's seats to its last entry, which a move writes anyway."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("entries", sa.Column("awaited", sa.Integer))
    op.add_column("entries", sa.Column("deadline", sa.BigInteger))
    op.execute(
        """
        UPDATE entries SET
            awaited = (SELECT SUM(1 << seat) FROM seats WHERE room = entries.room AND your_turn),
            deadline = (SELECT MAX(seats.deadline) FROM seats WHERE room = entries.room)
        WHERE (room, version) IN (
            SELECT room, (SELECT MAX(version) FROM entries AS log WHERE log.room = seats.room)
            FROM seats WHERE status = 'playing'
        )
        """
    )
    with op.batch_alter_table("seats") as seats:
        seats.drop_column("your_turn")
        seats.drop_column("deadline")
