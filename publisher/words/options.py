"""The options that `generate` takes for every family that is made from a list of words."""

from publisher.puzzles.family import Option

WORD_OPTIONS = (
    Option("words", "W", "Your own words, with commas between them, or a file of them."),
    Option("theme", "T", "For word puzzles: a ready-made list's name. By default, varied."),
)
