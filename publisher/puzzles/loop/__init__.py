"""Loop puzzles: one closed line joins dots, and each number counts the sides that it runs along."""
