"""The cover of a book."""
