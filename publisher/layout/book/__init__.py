"""The inside of a book."""
