"""From a file to what is on it."""
