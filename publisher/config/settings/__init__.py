"""A type for each kind of publication, and the settings that they share."""
