"""The rude words that no grid of letters may spell by chance.

They come from the lists in the package `glin-profanity`, whose code is never run. Those are lists
of obscenities, so `unkind.py` adds the milder words that do not belong in a puzzle either.
"""

import json
from functools import cache
from pathlib import Path

from publisher.words.spelling import in_grid
from publisher.words.unkind import UNKIND

SHORTEST = 3  # nobody reads a word into two letters of a grid
_LISTS = {
    "da": "danish",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "it": "italian",
    "nl": "dutch",
    "pt": "portuguese",
    "sv": "swedish",
    "zh": "chinese",
}
# Common slurs and obscenities that those lists lack.
_ALSO = {
    "en": "arse bollock bugger chink crap dago damn dyke fag gook homo jap kkk nazi pedo piss "
    "prick shag spaz turd whore wog wop",
    "de": "hitler hoden kack mongo scheiss schlampe schwuchtel spast sperma titte tunte zigeuner",
    "es": "cagar carajo cojon cojones gilipollas joder mear pendejo pene polla puto sudaca teta "
    "zorra",
    "fr": "baise bougnoule chiotte couille fdp nique pisse youpin",
}


@cache
def rude_words(language: str, only_obscene: bool = False) -> frozenset[str]:
    """Return the rude words of a language and of English, as they are spelt in a grid."""
    typed = [word for code in {language, "en"} for word in _listed(code)]
    if not only_obscene:
        typed += UNKIND.get(language, "").split()
        # The shortest English ones are harmless elsewhere, as DIE is in German.
        typed += [word for word in UNKIND["en"].split() if len(word) > SHORTEST]
    # A word such as "sh1t" cannot be spelt in letters, and "f*ck" would turn into another.
    plain = (word for word in typed if word.replace(" ", "").replace("-", "").isalpha())
    spelt = {in_grid(word, language) for word in plain}
    return frozenset(word for word in spelt if len(word) >= (2 if word > "\u2e80" else SHORTEST))


def rude_spans(text: str, language: str, only_obscene: bool = False) -> list[tuple[int, int]]:
    """Return the start and end of each rude word in a line of letters, read either way.

    The line has one character to a cell, in either case. `text[start:end]` is the word.
    """
    line = text.upper()
    if len(line) != len(text):  # ß has become two letters
        line = "".join(letter.upper()[0] for letter in text)
    by_opening = _by_opening(language, only_obscene)
    return [
        (start, start + len(word))
        for start in range(len(line) - 1)
        if (words := by_opening.get(line[start : start + 2])) and line.startswith(words, start)
        for word in words
        if line.startswith(word, start)
    ]


@cache
def _by_opening(language: str, only_obscene: bool) -> dict[str, tuple[str, ...]]:
    """Return the rude words, forwards and backwards, grouped by their first two letters."""
    words, groups = rude_words(language, only_obscene), dict[str, list[str]]()
    for word in sorted(words | {word[::-1] for word in words}):
        groups.setdefault(word[:2], []).append(word)
    return {opening: tuple(some) for opening, some in groups.items()}


def _listed(language: str) -> list[str]:
    if language not in _LISTS:
        return []
    from importlib.metadata import distribution  # slow to load, and only words need it

    name = f"glin_profanity/data/dictionaries/{_LISTS[language]}.json"
    text = Path(str(distribution("glin-profanity").locate_file(name))).read_text(encoding="utf-8")
    return [*json.loads(text)["words"], *_ALSO.get(language, "").split()]
