"""Bridges: numbered islands, all joined by straight bridges that never cross."""
