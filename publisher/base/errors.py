"""Errors that say what went wrong, where, and how to put it right, and the words for them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple
from unicodedata import normalize

KeyPath = tuple[str | int, ...]  # such as ("puzzles", 2, "count"); a list counts from 0


class Place(NamedTuple):
    """A file, with a line number where one applies and a key's path in a file of settings."""

    file: str
    line: int | None = None
    key: KeyPath = ()

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}, line {self.line}"

    def under(self, key: str | int) -> "Place":
        """Return the location, in a settings file, of a key or list item nested in this setting."""
        return Place(self.file, self.line, (*self.key, key))


class Setting(NamedTuple):
    """A setting that a message names, with any values that would work."""

    key: str
    values: tuple[str, ...] = ()


class Change(NamedTuple):
    """New values, by key, that mend a problem. None removes one; "" is the key at fault."""

    values: dict[str, str | None]


class Action(NamedTuple):
    """Something that mends a problem, other than a change of settings."""

    name: str
    value: str = ""


Piece = str | Setting | Change | Action


class Wording(str):
    """Text as the command line prints it, with the `pieces` that the web app words for itself.

    `worded`, `listing` and `+` keep the pieces. An f-string loses them.
    """

    pieces: tuple[Piece, ...]

    def __add__(self, other: str) -> str:
        return worded(self, other)

    def __radd__(self, other: str) -> str:
        return worded(other, self)


def pieces_of(*texts: Piece) -> tuple[Piece, ...]:
    """Return the pieces that some texts are made of. Plain text is one piece."""
    return tuple(
        piece for text in texts for piece in (text.pieces if isinstance(text, Wording) else [text])
    )


def either(typed: str, *shown: Piece) -> str:
    """Return text that is `typed` on the command line, and `shown` in the web app."""
    wording = Wording(typed)
    wording.pieces = pieces_of(*shown)
    return wording


def worded(*texts: str) -> str:
    """Join texts into one, keeping the settings and actions that they name."""
    typed = "".join(texts)
    return either(typed, *texts) if any(isinstance(text, Wording) for text in texts) else typed


def setting(key: str, *values: object) -> str:
    """Name a setting, as in 'size' or 'size: 6 or 9'. One value alone is offered as a change.

    The key is looked for nearest the problem's place. Write `page.size` to mean only that one.
    """
    name, typed = key.rpartition(".")[2], tuple(map(str, values))
    change = [Change({key: typed[0]})] if len(typed) == 1 else []
    return either(f"{name}: {listing(typed)}" if typed else name, Setting(key, typed), *change)


def removal(key: str = "") -> str:
    """Name a setting whose removal mends a problem. With no key, it is 'it': the one at fault."""
    return worded(setting(key) if key else "it", either("", Change({key: None})))


def together(*texts: str) -> str:
    """Join texts whose changes work only if all of them are made."""
    pieces = pieces_of(*texts)
    changes = [piece for piece in pieces if isinstance(piece, Change)]
    rest = [piece for piece in pieces if not isinstance(piece, Change)]
    values = {key: value for change in changes for key, value in change.values.items()}
    return either("".join(texts), *rest, Change(values))


def run(command: str) -> str:
    """End a sentence such as 'For new puzzles' with a command, which the web app makes a button."""
    return worded(either(", run: ", ":"), command)


class Part(NamedTuple):
    """One of a config's volumes, weeks or editions."""

    name: str  # such as "volume 2"
    keys: tuple[KeyPath, ...]  # where its own settings are typed: the edition's, then the volume's


class Problem(NamedTuple):
    """One mistake or warning, worded for someone who does not program."""

    cause: str
    fix: str = ""
    place: Place | None = None
    parts: tuple[Part, ...] = ()  # those in which it was found, if the config has several

    @property
    def key(self) -> KeyPath:
        """The key path of the setting at fault, or () if the problem is not about a setting."""
        return self.place.key if self.place else ()

    def __str__(self) -> str:
        head = f"{self.place}: {self.cause}" if self.place else self.cause
        return f"{head}\n  {self.fix}" if self.fix else head


Warn = Callable[[Problem], object]


class PublisherError(Exception):
    """The work found a fault or could not be finished. `problems` says why."""

    exit_status = 1

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(dict.fromkeys(map(str, self.problems)))

    def at(self, place: Place | None) -> "PublisherError":
        """Return a copy of this error, adding a file and line to problems that lack them."""
        return type(self)(
            *(problem._replace(place=problem.place or place) for problem in self.problems)
        )


class InputError(PublisherError):
    """A config, a file or an argument is wrong."""

    exit_status = 2


class LaterFormat(InputError):
    """A file was stored by a later release."""


class Cancelled(PublisherError):
    """The caller asked for the work to stop."""


class Unfinished(PublisherError):
    """A build's files are partly in place, and the next build will move the rest."""


class Invalid(ValueError):
    """A bad value, raised by code that does not know where the value was typed."""

    def __init__(self, cause: str, fix: str = "", setting: str = "") -> None:
        super().__init__(cause, fix)
        self.cause, self.fix = cause, fix
        self.setting = setting  # the one to change, where several were checked together

    def at(self, place: Place | None) -> Problem:
        """Return this error as a Problem that points to `place`, a file and line."""
        return Problem(self.cause, self.fix, place)


def later_format(version: int, latest: int, place: Place) -> LaterFormat:
    """Return the error for a file whose format is newer than this release can read."""
    cause = f"It is in format {version}, from a later release; this one reads format {latest}."
    fix = "Install the newest release of sudoku-publisher. The file has not been touched."
    return LaterFormat(Problem(cause, fix, place))


def counted(count: int, noun: str) -> str:
    """Return a count with its noun, as in '1 page' or '1,200 pages'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listing(words: Iterable[object], last: str = "or") -> str:
    """Join words as in 'a, b or c', with `last` before the final one."""
    *first, final = (word if isinstance(word, Wording) else str(word) for word in words)
    return worded(joined(", ", first), f" {last} ", final) if first else final


def joined(separator: str, texts: Iterable[str]) -> str:
    """Join texts as `str.join` does, keeping the settings and actions that they name."""
    return worded(*[piece for text in texts for piece in (separator, text)][1:])


def quoted(text: object, most: int = 60) -> str:
    """Return a user's text in quotes for a message, shortened and made printable."""
    shown = "".join(char if char.isprintable() else " " for char in str(text)[: most + 1])
    return f'"{shown[:most]}..."' if len(shown) > most else f'"{shown}"'


def closest(typed: str, choices: Iterable[str]) -> str | None:
    """Return the choice of which `typed` is probably a misspelling, or None."""
    word, choices = typed.lower()[:80], list(choices)
    # Two letters that have changed places cost a short word too much of its likeness.
    swapped = (one for one in choices if one[:1] == word[:1] and sorted(one) == sorted(word))
    return next(iter(get_close_matches(word, choices, 1, 0.7)), None) or next(swapped, None)


def suggestion(typed: str, choices: Iterable[str], otherwise: str = "") -> str:
    """Return 'Did you mean ...?' if a choice is close to `typed`, or else `otherwise`.

    By default, that is advice that lists all the choices.
    """
    choices = list(choices)
    if near := closest(typed, choices):
        return f"Did you mean {near}?"
    return otherwise or f"Use {listing(choices)}."


def as_word(typed: str) -> str:
    """Return typed text in lower case, with a hyphen between its words."""
    return "-".join(normalize("NFKC", typed).lower().replace("_", " ").split())


def choose(typed: str, choices: Iterable[str], what: str) -> str:
    """Return the choice that was typed, ignoring case and spacing, or raise Invalid."""
    choices = list(choices)
    if (word := as_word(typed)) not in choices:
        raise Invalid(f"{quoted(typed)} is not {what}.", suggestion(word, choices))
    return word


def as_typed(argument: object) -> str:
    """Return an argument as it must be typed in a command, in quotes if it needs them."""
    plain = all(char.isalnum() or char in "./\\:_-+" for char in str(argument))
    return str(argument) if plain else f'"{argument}"'


@contextmanager
def found_in(parts: tuple[Part, ...]) -> Iterator[None]:
    """Say of any mistake in the block which volume, week or edition it was found in."""
    try:
        yield
    except PublisherError as error:
        error.problems = tuple(one._replace(parts=one.parts or parts) for one in error.problems)
        raise


@contextmanager
def traced(place: Place | None) -> Iterator[None]:
    """Raise any mistake in the block as an InputError, at `place` unless it has its own place."""
    try:
        yield
    except Invalid as mistake:
        raise InputError(mistake.at(place)) from None
    except InputError as error:
        raise error.at(place) from None
