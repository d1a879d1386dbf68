"""Loads the new copy of the program, before it replaces the old one.

This also compiles most of it, so the app's first start is as quick as any other.
"""

from importlib import import_module

for module in ("publisher.app.opening", "publisher.cli.commands", "publisher.web.server"):
    import_module(module)
