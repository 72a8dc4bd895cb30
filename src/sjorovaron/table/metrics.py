"""What the tables count, for Prometheus. Nothing here tells one game from another."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1, 5)

GAMES_OPENED = Counter("sjorovaron_games_opened", "Games and lobbies that this server has made")
GAMES_OVER = Counter("sjorovaron_games_over", "Games that have come to their end on this server")
ACTIONS = Counter("sjorovaron_actions", "Actions stored, throws included")
COMMITS = Histogram("sjorovaron_commit_seconds", "Transactions that store moves and orders", buckets=_SECONDS)
STORAGE_FAILURES = Counter("sjorovaron_storage_failures", "Transactions that the database failed")
THINKING = Histogram("sjorovaron_bot_seconds", "The bots' choices", buckets=_SECONDS)
BOT_FAILURES = Counter("sjorovaron_bot_failures", "Choices at which a bot failed")
TABLES = Gauge("sjorovaron_tables", "Games in memory")
LISTENERS = Gauge("sjorovaron_live_connections", "Players and onlookers who are connected")
