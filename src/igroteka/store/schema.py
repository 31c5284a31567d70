"""The tables as the newest migration leaves them."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

REVISION = "0008"

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    # Unix time of the last change, to within minutes: rooms are pruned by it.
    Column("touched", BigInteger, nullable=False, index=True),
    # Service time at which a deadline or a bot needs some server's attention.
    Column("due", BigInteger, index=True),
)

entries = Table(
    "entries",
    metadata,
    Column("room", String(16), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("written", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    # Players' lists of games read these two from a room's last entry. The first has a bit for
    # each seat whose person must act, and the second is on the service clock.
    Column("awaited", Integer),
    Column("deadline", BigInteger),
    sqlite_with_rowid=False,
)

pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("wall", BigInteger, nullable=False),
    Column("service", BigInteger, nullable=False),
)

counters = Table(
    "counters",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("count", BigInteger, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    # Has chosen to be on the server's table of ratings.
    Column("listed", Boolean, nullable=False),
)

names = Table(
    "names",
    metadata,
    Column("player", String(32), primary_key=True),
    # Namesakes have the same one.
    Column("look", Text, nullable=False, index=True),
    # The look of a name that the host has replaced, and that the player's devices may still send.
    Column("withdrawn", Text),
)

devices = Table(
    "devices",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player", String(32), nullable=False, index=True),
    Column("key_hash", String(64), nullable=False, index=True, unique=True),
    Column("label", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    # Unix time of its last request, to within an hour.
    Column("seen", BigInteger, nullable=False),
)

# This lets a device be told that its player was deleted, and not merely forgotten.
deleted_keys = Table("deleted_keys", metadata, Column("key_hash", String(64), primary_key=True))

links = Table(
    "links",
    metadata,
    Column("secret_hash", String(64), primary_key=True),
    Column("player", String(32), nullable=False, index=True),
    # The device that made it.
    Column("device", String(32), nullable=False),
    # Unix time. Null for a recovery link, which lasts.
    Column("expires", BigInteger),
)

# How each room stands for each player who has sat in it. Written with the room's entries.
seats = Table(
    "seats",
    metadata,
    Column("room", String(16), primary_key=True),
    Column("player", String(32), primary_key=True),
    Column("status", String(8), nullable=False),
    Column("game_id", String(96), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Index("ix_seats_player", "player", "status", "game_id"),
)

# These are the finished games that some player took part in. Ids sort by start time.
games = Table(
    "games",
    metadata,
    Column("id", String(96), primary_key=True),
    Column("summary", Text, nullable=False),
    # All that a review needs. Null for a game known only from a browser's memory.
    Column("steps", Text),
)

results = Table(
    "results",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("game_id", String(96), primary_key=True, index=True),
    Column("room", String(16), nullable=False),
    Column("number", Integer, nullable=False),
    Column("game", String(64), nullable=False),
    Column("seat", Integer),
    Column("result", String(8), nullable=False),
    Column("ended", BigInteger, nullable=False),
    # Of the computer, in a game for two.
    Column("level", Integer),
    # These four are null unless the game counted for a rating.
    Column("rated_games", Integer),
    Column("rating", Double),
    Column("deviation", Double),
    Column("rating_change", Double),
    # What the game declared as its `Score`.
    Column("category", Text),
    Column("score", BigInteger),
    Column("day", String(10)),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ix_ratings_game", "game", "rating"),
)

# A rating that came in a file goes on beside the one earned here. Only its owner sees it.
imported_ratings = Table(
    "imported_ratings",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

challenges = Table(
    "challenges",
    metadata,
    Column("room", String(16), primary_key=True),
    Column("maker", String(32)),
    # A player's id, or empty for a challenge that is open to all.
    Column("invited", String(32), nullable=False),
    # On the service clock.
    Column("expires", BigInteger, nullable=False),
    Column("made", BigInteger, nullable=False),
    Column("summary", Text, nullable=False),
    Index("ix_challenges_invited", "invited", "expires"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("blocked", String(32), primary_key=True, index=True),
)

puzzle_results = Table(
    "puzzle_results",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("puzzle", String(96), primary_key=True),
    Column("solved", Boolean, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

shelf = Table(
    "shelf",
    metadata,
    Column("player", String(32), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("kind", String(32), nullable=False),
    Column("name", Text, nullable=False),
    Column("lang", String(16)),
    Column("count", Integer, nullable=False),
    Column("saved", BigInteger, nullable=False),
    Column("content", Text, nullable=False),
)

# A host's command waits for a running server to carry these out.
orders = Table(
    "orders",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("body", Text, nullable=False),
    Column("taken", Boolean, nullable=False),
    Column("answer", Text),
)

dictionaries = Table(
    "dictionaries",
    metadata,
    Column("language", String(16), primary_key=True),
    # Changes with the words, so that a server knows when to load them again.
    Column("edition", String(64), nullable=False),
    # JSON: the language's deck and its levels.
    Column("extras", Text, nullable=False),
    Column("words", LargeBinary, nullable=False),
)
