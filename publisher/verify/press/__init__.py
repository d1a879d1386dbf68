"""Whether a file will print."""
