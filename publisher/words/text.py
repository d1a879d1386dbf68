"""Lists in lines of text, as they are typed, pasted or saved."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from publisher.base.errors import InputError, Place, Problem, quoted
from publisher.words.drafts import Draft, unclear_title
from publisher.words.headings import (
    is_numbered_title,
    marked_title,
    may_be_a_word,
    role_of,
    stands_out,
    unmarked,
)

_RULE = re.compile(r"[-=_*~]{3,}")
_BETWEEN_WORDS = re.compile(r"[,;，、；\t\n|•]| {3,}| / |\s(?=\d{1,3}[.)]\s)")
# What may come between a word and its clue, the surest first.
_BEFORE_CLUE = (r"\t", r":", r"\s[-–—]+\s|[–—]", r"=", r"\|", r" {3,}", r";", r"[,，]")
_DASH = re.compile(r"\s[-–—]+\s")
_QUOTES = re.compile(r"""["“„«]\s*(.*?)\s*["”“»]|['‘](.*)['’]""")


class Line(NamedTuple):
    text: str
    place: Place


class _Item(NamedTuple):
    """A line that is understood, apart from whether it is a title with nothing to mark it."""

    line: Line
    title: str = ""
    words: Sequence[str] = ()
    clue: str = ""
    is_marked: bool = False  # with a bullet or a number


def lists_in_lines(lines: Sequence[Line], has_clues: bool, is_listed: bool = False) -> list[Draft]:
    """Return the lists in some cleaned lines. Titles part them, or failing that, blank lines.

    If the lines are the items of a YAML list, only one that is marked can be a title.
    """
    drafts, blocks = list[Draft](), _blocks(_items(lines, has_clues))
    is_pattern = len(blocks) > 1 and _all_titled(blocks)
    has_bare_titles = False
    for block in blocks:
        first, *rest = block
        is_awaited = bool(drafts) and not drafts[-1].entries
        # Where other lists have bare titles, so may one whose words all have capitals.
        is_alike = has_bare_titles and len(rest) > 1 and len(first.words) == 1 and not first.clue
        if not is_listed and (_is_title(first, rest, is_awaited) or is_alike):
            (title,), place = first.words, first.line.place
            if not (is_pattern or _is_surely_title(title, rest)):
                raise unclear_title(title, place)
            drafts.append(Draft("" if role_of(title) == "word" else title, place))
            block, has_bare_titles = rest, bool(drafts[-1].title)
        elif not (first.title or (drafts and drafts[-1].title)):
            drafts.append(Draft("", first.line.place))
        elif not (first.title or is_awaited) and len(rest) > 1 and not rest[0].title:
            cause = f"The words from here on are read as more of {quoted(drafts[-1].title)}."
            fix = "To start a new list, give it a title that ends with a colon."
            drafts[-1].remarks.append(Problem(cause, fix, first.line.place))
        for item in block:
            if item.title:
                drafts.append(Draft(item.title, item.line.place))
            for word in item.words:
                drafts[-1].add(word, item.clue, item.line.place)
    if len(drafts) > 1 and not drafts[0].title:
        _doubt_untitled_start(drafts)
    return drafts


def _doubt_untitled_start(drafts: Sequence[Draft]) -> None:
    """Remark on a first list with no title. One line alone is the title of the whole file."""
    first, second, *_ = drafts
    if second.title and len(first.entries) == 1 and not first.entries[0][0].clue:
        first.title = first.entries.pop()[0].text
    elif second.title and first.entries:
        cause = f"The words above {quoted(second.title)} are read as a list with no title."
        first.remarks.append(Problem(cause, "Give it one, or remove them.", first.place))
    elif not second.title:
        cause = f"Blank lines part these words into {len(drafts):,} lists, with no titles."
        fix = "For one list, remove the blank lines. If a line is a title, end it with a colon."
        first.remarks.append(Problem(cause, fix, second.place))


def _all_titled(blocks: Sequence[Sequence[_Item]]) -> bool:
    """Tell whether the first few blocks all start with a title, which is then no accident."""
    return all(first.title or _is_title(first, rest, False) for first, *rest in blocks[:5])


def _is_title(first: _Item, rest: Sequence[_Item], is_awaited: bool) -> bool:
    """Tell whether a block's first line is its title, though it is not marked as one."""
    rest = [item for item in takewhile(lambda item: not item.title, rest) if item.words]
    if len(first.words) != 1 or first.clue or not rest:
        return False
    if not first.is_marked and all(item.is_marked for item in rest):
        return True
    if all(len(item.words) > 1 for item in rest):
        return True
    if is_awaited or (first.is_marked and rest[0].is_marked):
        return False
    (text,) = first.words
    is_heading = role_of(text) == "word" and text.lower() not in ("term", "entry")
    others = [word for item in rest for word in item.words]
    return is_heading or all(item.clue for item in rest) or stands_out(text, others)


def _is_surely_title(text: str, rest: Sequence[_Item]) -> bool:
    """Tell whether a line that looks like a title or a heading cannot be one of the words."""
    if rest[0].is_marked or (len(rest[0].words) > 1 and not text[:1].islower()):
        return True
    if may_be_a_word(text):
        return stands_out(text, [word for item in rest for word in item.words])
    return role_of(text) == "word"


def _blocks(items: Sequence[_Item | None]) -> list[list[_Item]]:
    """Group items at the blank lines, unless those are only double spacing."""
    runs = ([item for item in run if item] for _, run in groupby(items, bool))
    blocks: list[list[_Item]] = [run for run in runs if run]

    def is_lone(block: Sequence[_Item]) -> bool:
        return len(block) == 1 and len(block[0].words) < 3

    joined: list[list[_Item]] = []
    for at, block in enumerate(blocks):
        follows_lone = at > 0 and is_lone(blocks[at - 1])
        if follows_lone and not is_lone(block):
            follows_lone = not (joined[-1][-1].title or _is_title(block[0], block[1:], False))
        if follows_lone or (0 < at == len(blocks) - 1 and is_lone(block)):
            joined[-1] += block
        else:
            joined.append(list(block))
    return [part for block in joined for part in _parted(block)]


def _parted(block: list[_Item]) -> list[list[_Item]]:
    """Split a block whose numbered lines, or lines of several words, have plain lines between."""
    is_body = [bool(item.is_marked or len(item.words) > 1) for item in block]
    starts = [at for at, item in enumerate(block) if not is_body[at]]
    if is_body[0] or not is_body[-1] or not all(is_body[at + 1] for at in starts):
        return [block]
    return [block[start:end] for start, end in pairwise([*starts, len(block)])]


def _items(lines: Sequence[Line], has_clues: bool) -> list[_Item | None]:
    """Return what each line holds, or None for a blank one."""
    texts = [line.text for line in lines]
    for at, text in enumerate(texts):
        if _RULE.fullmatch(text):
            texts[at] = ""
            is_underline = at and texts[at - 1] and (at == 1 or not texts[at - 2])
            if is_underline and not (marked_title(texts[at - 1]) or "," in texts[at - 1]):
                texts[at - 1] += ":"
    typed = [Line(text, line.place) for text, line in zip(texts, lines, strict=True) if text]
    filled = [line.text for line in typed]
    bare = dict(zip(filled, unmarked(filled), strict=True))
    separators = _clue_separators(
        [text for text in bare.values() if not marked_title(text)], has_clues
    )
    if not has_clues and _are_pairs([Line(bare[text], place) for text, place in typed]):
        separators = [":"]
    with_colons = [text.split(":", 1) for text in bare.values() if re.search(":.", text)]
    plain = [head for head, tail in with_colons if not _BETWEEN_WORDS.search(tail)]
    has_meanings = any(role_of(head) != "title" for head in plain)
    items: list[_Item | None] = []
    for text, line in zip(texts, lines, strict=True):
        if not text:
            items.append(None)
        elif bare[text]:  # a number or a bullet alone is a line that was left empty
            # Among words with their meanings, "group: a set of people" is one more.
            may_be_label = not has_meanings or (text[0].isupper() and not (items and items[-1]))
            titled = None if has_clues else _titled(line, bare[text], not plain, may_be_label)
            items.append(titled or _item(line, text, bare[text], separators, has_clues))
    return items


def _are_pairs(lines: Sequence[Line]) -> bool:
    """Tell whether dashes join words, as in "big - small", and do not lead to their meanings.

    Raise InputError if few lines have a dash, since such a line may also be a title.
    """
    lines = [line for line in lines if not marked_title(line.text)]
    lines = [line for line in lines if line.text and not is_numbered_title(line.text)]
    dashed = [line for line in lines if _DASH.search(line.text.partition(":")[0])]
    tails = [words_in(_DASH.sub(",", _DASH.split(line.text, 1)[1])) or [""] for line in dashed]
    lengths = [max(len(word.split()) for word in tail) for tail in tails]
    if 2 * lengths.count(1) <= len(lengths) or max(lengths) > 2 or role_of(tails[0][0]) == "clue":
        return False
    if any(":" in text for text, _ in lines if not _DASH.search(text)):  # the others have clues
        return False
    if 2 * len(dashed) <= len(lines):
        cause = f"It is not clear what the dash means in {quoted(dashed[0].text)}."
        fix = "Between words, use a comma. If the line is a title, end it with a colon."
        raise InputError(Problem(cause, fix, dashed[0].place))
    return True


def _titled(line: Line, text: str, are_lists: bool, may_be_label: bool) -> _Item | None:
    """Read a line such as "Pets: cat, dog" or "Theme: Pets". Return None for any other.

    `are_lists` says that every line with a colon has several words after it.
    """
    head, _, tail = text.partition(":")
    title, words = head.strip(" *#"), words_in(_DASH.sub(",", tail))
    if title and _BETWEEN_WORDS.search(tail) and (are_lists or is_numbered_title(head)):
        return _Item(line, title, words)
    if tail.strip() and role_of(head) == "title" and may_be_label:
        return _Item(line, tail.strip())
    if len(words) > 2 and all(len(word.split()) < 3 for word in words):
        cause = f"It is not clear whether {quoted(tail.strip())} is a list of words or a clue."
        fix = (
            "Put each title on a line of its own. Before a clue, use a dash in place of the colon."
        )
        raise InputError(Problem(cause, fix, line.place))
    return None


def _item(line: Line, typed: str, text: str, separators: Sequence[str], has_clues: bool) -> _Item:
    word, clue = _word_and_clue(text, separators)
    is_clued = has_clues and clue and not typed.startswith("#")
    if not is_clued and (title := marked_title(text) or marked_title(typed)):
        return _Item(line, title)
    if is_numbered_title(word) and is_numbered_title(text) and "," not in text:
        return _Item(line, text)
    if (role_of(word), role_of(clue)) == ("word", "clue"):
        return _Item(line)
    words = [unquoted(word)] if has_clues else words_in(_DASH.sub(",", word))
    return _Item(line, "", words, unquoted(clue), is_marked=text != typed)


def _clue_separators(texts: Sequence[str], has_clues: bool) -> list[str]:
    """Return the patterns that may part a word from its clue, with the one most used first."""
    if not has_clues:
        return [r":|\s[-–—=]+\s"]

    def uses(pattern: str) -> int:
        return sum(bool(re.search(pattern, text)) for text in texts)

    if len(texts) > 1 and all(re.match(r"[A-ZÀ-Þ]{2,} [^\W_].*[a-z]", text) for text in texts):
        firsts = [text.split()[1] for text in texts]
        if not all(first.endswith((":", ",", ";")) for first in firsts):
            return [r"(?<=[A-ZÀ-Þ]{2}) (?![A-ZÀ-Þ]{2})"]
    usual = [pattern for pattern in _BEFORE_CLUE if 2 * uses(pattern) > len(texts)]
    return [*usual[:1], *_BEFORE_CLUE[:-2]] if usual else list(_BEFORE_CLUE)


def _word_and_clue(text: str, separators: Sequence[str]) -> tuple[str, str]:
    for pattern in separators:
        if found := re.search(pattern, text):
            return text[: found.start()].strip(), text[found.end() :].strip()
    return text, ""


def words_in(text: str) -> list[str]:
    """Return the words of a line that has commas or the like between them."""
    parts = list(filter(None, map(str.strip, _BETWEEN_WORDS.split(text))))
    if len(parts) > 1:
        parts = unmarked(parts)
        last = re.sub(r"^(?:and|und|et|y) ", "", parts[-1])
        parts[-1] = last.removesuffix(".") if last.count(".") == 1 else last
    return [unquoted(part) for part in parts if part]


def unquoted(text: str) -> str:
    match = _QUOTES.fullmatch(text)
    inside = match and (match[1] or match[2])
    return inside if inside and not re.search('["“”]', inside) else text
