"""Puzzles in JSON and XML."""
