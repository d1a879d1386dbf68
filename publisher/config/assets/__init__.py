"""Templates, locales and printers: ours by name, or a user's by path."""
