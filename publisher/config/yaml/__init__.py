"""YAML as people type it, read into nodes that know their line and their key."""
