"""The pages that open a book's parts, its hints and its answers."""
