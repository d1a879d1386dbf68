"""The captions over, under and beside a book's puzzles."""
