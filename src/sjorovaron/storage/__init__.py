"""The table's store in SQL, on SQLite or PostgreSQL. It knows nothing of HTTP."""
