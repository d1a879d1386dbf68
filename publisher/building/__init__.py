"""The one way through: settings, orders, puzzles, editions, files."""
