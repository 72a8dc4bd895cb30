"""What a server counts for Prometheus; storage has its own. Nothing here tells one game from another."""

from prometheus_client import Counter, Gauge, Histogram

from ..storage.queries import SECONDS_BUCKETS

GAMES_OPENED = Counter("sjorovaron_games_opened", "Games and lobbies that this server has made")
GAMES_OVER = Counter("sjorovaron_games_over", "Games that have come to their end on this server")
BOT_SECONDS = Histogram("sjorovaron_bot_seconds", "The bots' choices", buckets=SECONDS_BUCKETS)
BOT_FAILURES = Counter("sjorovaron_bot_failures", "Choices at which a bot failed")
TABLES = Gauge("sjorovaron_tables", "Games in memory")
VIEWERS = Gauge("sjorovaron_live_connections", "Players and onlookers who are connected")
RESPONSES = Counter("sjorovaron_http_responses", "HTTP responses", ["status"])
