"""When a column's answer is due: `next`, `same`, a weekday, or a number of days."""

import re
from datetime import date, timedelta
from typing import Annotated

from publisher.base.errors import Invalid, quoted
from publisher.config.values.dates import WEEKDAYS, parse_weekday
from publisher.config.values.scalars import scalar
from publisher.config.values.wholes import parse_whole

LONGEST_WAIT = 366  # days
_WORDS = ("next", "same", *WEEKDAYS)


def parse_answer_day(text: str) -> str:
    """Return `next`, `same`, a weekday's full name, or a number of days in digits."""
    typed = text.strip().lower()
    if typed in _WORDS:
        return typed
    if number := re.fullmatch(r"([-+]?\d+)(?: ?days?)?", typed):
        days = parse_whole(number[1], 0, LONGEST_WAIT)
        return str(days) if days else "same"
    try:
        return parse_weekday(typed)
    except Invalid:
        fix = "Write next, same, a weekday such as friday, or a number of days such as 7."
        raise Invalid(f"{quoted(text)} is not a day for an answer.", fix) from None


def due_after(day: date, answer_day: str) -> date:
    """Return the first date on which the answer to the puzzle of `day` may be printed."""
    if answer_day in WEEKDAYS:
        return day + timedelta((WEEKDAYS.index(answer_day) - day.weekday() - 1) % 7 + 1)
    return day + timedelta(int({"same": "0", "next": "1"}.get(answer_day, answer_day)))


_FORMS = [{"enum": list(_WORDS)}, {"type": "integer", "minimum": 0}, {"type": "string"}]
AnswerDay = Annotated[str, scalar(parse_answer_day, anyOf=_FORMS)]
