"""Single values read from text, and the base of every settings class."""
