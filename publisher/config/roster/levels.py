"""A student's level: a step up or down from the class's grade, or a grade of their own."""

from publisher.errors import Invalid, closest, quoted
from publisher.model.grades import GRADES

Level = int | str

_STEPS = {
    word: step
    for step, words in {
        -2: "-2",
        -1: "easier -1 lower low below support",
        0: "same 0 - normal standard core middle",
        1: "harder +1 + higher high above challenge extension",
        2: "+2",
    }.items()
    for word in words.split()
}


def is_level(text: str) -> bool:
    return text.lower() in (*_STEPS, *GRADES)


def parse_level(text: str) -> Level:
    word = text.strip().lower().replace("−", "-") or "same"
    if not is_level(word):
        near = closest(word, ("easier", "harder", "same", *GRADES))
        fix = "Write easier, harder or a grade such as medium, or leave it empty."
        raise Invalid(f"{quoted(text)} is not a level.", f"Did you mean {near}?" if near else fix)
    return _STEPS.get(word, word)
