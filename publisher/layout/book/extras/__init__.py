"""The pages that a user adds to a book or a pack: their own files, and ready-made ones."""
