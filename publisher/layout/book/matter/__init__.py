"""A book's front and back matter, from the title page to the list of other titles."""
