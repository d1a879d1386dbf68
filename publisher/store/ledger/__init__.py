"""The ledger, which remembers every published puzzle, and what builds and commands do with it."""
