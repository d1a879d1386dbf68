"""Lists in a table: one to a column, one to a row, or a word on each row beside its list's name."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from unicodedata import normalize

from publisher.base.errors import InputError, Problem, listing, quoted
from publisher.words.drafts import Draft, unclear_title
from publisher.words.headings import is_numbered_title, marked_title, role_of, stands_out, unmarked
from publisher.words.text import Line, lists_in_lines, words_in

HEADINGS_WITHIN = 10  # rows

Cells = Sequence[Line]


def lists_in_table(rows: Sequence[Cells], has_clues: bool) -> list[Draft]:
    """Return the lists in rows of cleaned cells."""
    rows = _without_idle_columns(rows)
    if not rows or len(rows[0]) == 1:
        return lists_in_lines([row[0] for row in rows], has_clues)
    filled = [row for row in rows if _texts(row)]
    for at, row in enumerate(filled[:HEADINGS_WITHIN]):
        if _is_headings(row, filled[:at]):
            return _under_headings(filled[:at], row, filled[at + 1 :], has_clues)
    start = next((at for at, row in enumerate(filled) if len(_texts(row)) > 1), 0)
    if roles := _guessed_roles(filled[start:], has_clues):
        return _records(filled, roles, "", has_clues)
    drafts = [Draft(_title(_texts(row)[0]), row[0].place) for row in filled[:start]]
    return drafts + _side_by_side(rows[rows.index(filled[start]) :])


def _texts(cells: Cells) -> list[str]:
    return [cell.text for cell in cells if cell.text]


def _title(text: str) -> str:
    return marked_title(text) or text


def _is_title(text: str) -> bool:
    return bool(marked_title(text)) or is_numbered_title(text)


def _without_idle_columns(rows: Sequence[Cells]) -> list[Cells]:
    """Make the rows equally long, without the columns that are empty or only number the rows."""
    width = max(map(len, rows), default=0)
    padded = [[*row, *[Line("", row[0].place)] * (width - len(row))] for row in rows if row]
    columns = [column for column in zip(*padded, strict=True) if _texts(column)]
    if len(columns) > 1 and _counts_up(columns[0]):
        # A title may stand above the numbers, and belongs with the words beside them.
        titles = ("" if _is_index(cell.text) else cell.text for cell in columns[0])
        pairs = zip(titles, columns[1], strict=True)
        columns[:2] = [tuple(cell._replace(text=cell.text or title) for title, cell in pairs)]
    return list(zip(*columns, strict=True))


def _is_index(text: str) -> bool:
    return text.rstrip(".)").isdecimal() or role_of(text) == "number"


def _counts_up(column: Cells) -> bool:
    texts = [text.rstrip(".)") for text in _texts(column)]
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 7]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    is_listing = role_of(texts[0]) == "title"  # as a column of weeks is
    return not is_listing and steps > 0 and 2 * steps >= len(texts) - 1


def _is_headings(row: Cells, above: Sequence[Cells]) -> bool:
    """Tell whether a row has headings, and not just a word such as "answer" among others."""
    texts = _texts(row)
    roles = list(map(role_of, texts))
    if "word" not in roles:
        return False
    if 2 * sum(map(bool, roles)) > len(roles):
        return True
    is_first = not any(_texts(cells)[1:] for cells in above) and not _is_title(texts[0])
    return is_first and row[0].text.istitle() and not texts[roles.index("word")].islower()


def _under_headings(
    above: Sequence[Cells], headings: Cells, rows: Sequence[Cells], has_clues: bool
) -> list[Draft]:
    roles = [role_of(cell.text) for cell in headings]
    columns = [at for at, role in enumerate(roles) if role == "word"]
    if len(columns) > 1 and "clue" in roles:  # pairs of columns, each under its title
        drafts = []
        for start, end in pairwise([*columns, len(roles)]):
            title = " ".join(_texts(above[-1][start:end])) if above else ""
            own = [row[start:end] for row in rows]
            drafts += _records(own, roles[start:end], _title(title), has_clues)
        return drafts
    if len(columns) > 1 or (roles[0] == "title" and not _texts(headings[2:]) and len(roles) > 2):
        is_titled = roles[0] != "word"
        if is_titled or headings[0].text[-1:].isdecimal():  # Word 1, Word 2 and so on
            return [_list_of(row, is_titled) for row in rows]
        return [_list_of(column, False) for column in zip(*rows, strict=True)]
    if has_clues and "clue" not in roles and "" in roles:
        roles[roles.index("")] = "clue"
    if has_clues and "clue" in roles[:-1] and not headings[after := roles.index("clue") + 1].text:
        _refuse_split_clues([row[after] for row in rows])
    notes = [text for row in above for text in _texts(row)]
    title = _title(notes[0]) if len(notes) == 1 else ""
    drafts = _records(
        [row for row in rows if _texts(row) != _texts(headings)], roles, title, has_clues
    )
    unread = [at for at, role in enumerate(roles) if not role]
    if drafts and unread:
        names = listing((quoted(headings[at].text or "no heading") for at in unread), "and")
        cause = f"The words under {quoted(headings[columns[0]].text)} are read, and not {names}."
        fix = "For a list in each column, put each list's title at its top."
        drafts[0].remarks.append(Problem(cause, fix, headings[0].place))
    return drafts


def _guessed_roles(rows: Sequence[Cells], has_clues: bool) -> list[str]:
    """Return what each column holds, if a row is one word and not a whole list."""
    columns = [_texts(column) for column in zip(*rows, strict=True)]
    if not all(columns):
        return []
    lengths = [sum(len(text.split()) for text in column) / len(column) for column in columns]
    is_grouped = len(rows) > 2 and 2 * len(set(columns[0])) <= len(rows)
    if len(columns) == 2 and not has_clues:
        if all("," in text for text in columns[1]) or (is_grouped and lengths[1] < 2.5):
            return ["title", "word"] if len(columns[1]) == len(rows) else []
        return ["word", "clue"] if lengths[1] >= 2.5 > lengths[0] else []
    if len(columns) == 2:
        return ["clue", "word"] if lengths[0] >= 2.5 and lengths[1] < 1.5 else ["word", "clue"]
    if len(columns) == 3 and is_grouped and (has_clues or lengths[2] >= 2.5):
        return ["title", "word", "clue"]
    if has_clues:
        row = next((row for row in rows if len(_texts(row)) > 2), rows[0])
        fix = "Put Word and Clue above their columns. In a CSV, quote any clue that has a comma."
        raise InputError(Problem("This row has more than a word and a clue.", fix, row[0].place))
    return []


def _records(rows: Sequence[Cells], roles: list[str], title: str, has_clues: bool) -> list[Draft]:
    """Read word lists from a table with a word in each row. An untitled row joins the last list."""
    drafts: dict[str, Draft] = {}
    for row in filter(_texts, rows):
        cells = {role: cell.text for role, cell in zip(roles[::-1], row[::-1], strict=True)}
        place, word, clue = row[0].place, cells["word"], cells.get("clue", "")
        lone = row[0].text if len(_texts(row)) == 1 else ""
        if lone and _is_title(lone):
            title = _title(lone)
            drafts.setdefault(_key(title), Draft(title, place))
            continue
        if lone and "clue" in roles and not (drafts or title):
            raise unclear_title(lone, place)
        title = _title(cells.get("title") or title)
        draft = drafts.setdefault(_key(title), Draft(title, place))
        for text in unmarked([word]) if has_clues or not word else words_in(unmarked([word])[0]):
            draft.add(text, clue, place)
    return list(drafts.values())


def _key(title: str) -> str:
    """Return the same text for each way in which one list's title may be typed on its rows."""
    return normalize("NFKC", title).casefold().rstrip(".")


def _refuse_split_clues(after_clues: Cells) -> None:
    for text, place in after_clues:
        if text:
            cause = f"{quoted(text)} comes after the clue, and may be part of it."
            fix = "Quote any clue that has a comma, or give the column a heading."
            raise InputError(Problem(cause, fix, place))


def _side_by_side(rows: Sequence[Cells]) -> list[Draft]:
    """Return the lists in a table of words, which has one to a column or one to a row."""
    filled = [row for row in rows if _texts(row)]
    columns: list[Cells] = [own for own in zip(*filled, strict=True) if _texts(own)]
    if len(filled) == 1:
        return [_list_of(filled[0], _titled([filled[0]]) > 1)]
    down, across = ((_titled(lists), -_gaps(lists)) for lists in (columns, filled))
    is_down = down > across if down != across else len(filled) >= len(columns)
    lists, sureness = (columns, down[0]) if is_down else (filled, across[0])
    is_titled = sureness > 0 or not any(_texts(cells)[0][:1].islower() for cells in lists)
    if is_down and sureness:  # further lists may start lower down, after an empty row
        bands = [list(band) for has, band in groupby(rows, lambda row: bool(_texts(row))) if has]
        parts = [own for band in bands for own in zip(*band, strict=True) if _texts(own)]
        if all(len(band) > 2 for band in bands) and _titled(parts):
            lists = list(parts)
    drafts = [_list_of(cells, is_titled) for cells in lists]
    if not sureness:
        first = drafts[0]
        if is_titled:
            raise unclear_title(first.title, first.place)
        words = quoted(", ".join(word.text for word, _ in first.entries[:3]))
        cause = (
            f"Each {'column' if is_down else 'row'} is read as a list. The first starts {words}."
        )
        fix = "To be sure, start each list with a title that ends with a colon."
        first.remarks.append(Problem(cause, fix, first.place))
    return drafts


def _titled(lists: Sequence[Cells]) -> int:
    """Return 2 if these lists start with marked titles, 1 if they seem titled, and else 0."""
    texts = [_texts(cells) for cells in lists]
    if all(_is_title(first) for first, *_ in texts):
        return 2
    standing = sum(stands_out(first, rest) for first, *rest in texts)
    return int(2 * standing > len(texts) and not any(first[:1].islower() for first, *_ in texts))


def _gaps(lists: Sequence[Cells]) -> int:
    """Count the empty cells that a word follows. Lists of unequal length leave them across."""
    return sum(bool(b.text) and not a.text for cells in lists for a, b in pairwise(cells))


def _list_of(cells: Cells, is_titled: bool) -> Draft:
    filled = [cell for cell in cells if cell.text]
    draft = Draft("", cells[0].place)
    if is_titled and filled:
        draft.title = _title(filled.pop(0).text)
    for text, cell in zip(unmarked(_texts(filled)), filled, strict=True):
        if is_titled and draft.entries and _is_title(text):
            fix = "Put it at the start of a row or column of its own."
            raise InputError(
                Problem(f"The title {quoted(text)} is within a list.", fix, cell.place)
            )
        for word in words_in(text):
            draft.add(word, "", cell.place)
    return draft
