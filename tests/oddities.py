"""Odd but legal configs, one for each seed, and a user who does what each refusal says.

To cover a new setting, add it to a table of settings. For a new refusal, add its fix to `FIXES`.
"""

import re
import traceback
from random import Random
from typing import NamedTuple

import yaml

from publisher import build, parse_config, verify_build
from publisher.config.settings.column import FORMATS
from publisher.config.settings.extras import Show
from publisher.config.settings.section import PER_PAGE
from publisher.config.values.dates import WEEKDAYS
from publisher.errors import InputError
from publisher.resources import shipped
from publisher.variants import VARIANTS

PAGES = [
    *("letter", "legal", "a3", "a4", "a5", "a6", "b5", "4x6", "4.25x6.875", "5x8", "5.5x8.5"),
    *("6x9", "7x10", "8.25x6", "8.5x8.5", "9x7", "11x8.5", "297x210mm", "4x11", "123x177mm"),
]
TITLES = [
    "X",
    "2027",
    "Émile’s Größte Rätsel: ¿Sí o no?",
    'Q&A <b>#1</b> "100%" (fi, ffl) \\ {x}',
    "Donaudampfschifffahrtsgesellschaftskapitänsrätsel",
    "The Very Large and Altogether Remarkable Compendium of Puzzles for Long Winter Evenings",
    "jiggy Ågypsy Ÿ",
    "每日数独 Sudoku",
]
NAMES = [
    "Ann",
    "J",
    "Zoë O’Brien-Åström",
    "Nguyễn Thị Minh",
    "Łukasz Żółć",
    "María de los Ángeles Fernández de Córdoba y Quiñones",
    "王小明",
    "Agent 007",
]
PROSE = ["For Jo.", "One line.\nAnd «another», déjà vu.", "Puzzles pass the time well. " * 14]
WORDS = "PLANETSWORKBUGHÉ"
PAIRS = [["diagonal", "killer"], ["anti-knight", "thermo"], ["jigsaw", "odd-even"]]


def some(choices, most):
    return lambda random: random.sample(choices, random.randint(1, most))


def odd_section(random):
    """Mostly small or ordinary, since those are made soonest."""
    name = random.choice(["classic"] * 14 + list(VARIANTS))
    variant = VARIANTS[name]
    size = random.choices(list(variant.offers), [1 / each**2 for each in variant.offers])[0]
    grades = variant.offers[size].grades
    is_quick = variant.is_plain and size in (6, 9)
    grade = random.choice(grades[:5] if is_quick else grades[: 2 if size <= 6 else 1])
    section = {"variant": name, "size": size, "difficulty": grade, **drawn(SECTION, random)}
    if random.random() < 0.02:
        section |= {"variant": list(random.choice(PAIRS)), "size": 9, "difficulty": "easy"}
    elif variant.operators and random.random() < 0.5:
        section["operators"] = random.choice(["+", "+-", "+*"])
    elif not variant.marks and random.random() < 0.35:
        section["symbols"] = random.choice(
            ["letters", WORDS[-size:], *["shapes"] * 2 * (size <= 9)]
        )
    return section


def odd_sections(random):
    return [
        {**odd_section(random), "count": random.choice([1, 1, 1, 2, 3]), **drawn(GRIDS, random)}
        for _ in range(random.choice([1, 1, 1, 2, 2, 3]))
    ]


def odd_schedule(random):
    sections = [odd_section(random) for _ in range(random.randint(1, 3))]
    return {day: dict(random.choice(sections)) for day in WEEKDAYS}


def odd_page(random):
    return drawn({"size": (0.85, PAGES), **dict.fromkeys(GRIDS, (0.35, PER_PAGE))}, random)


def odd_students(random):
    first, *others = some(NAMES, 3)(random)
    return [{"name": first, **drawn(NEEDS, random)}, *others]


def odd_editions(random):
    return {"usual": {"answers": True}, "other": {"template": random.choice(LOOKS)}}


# Each setting has the chance that it is stated, and its values or a function that draws one.
LOOKS = list(shipped("looks"))
GRIDS = {"puzzles_per_page": (0.1, PER_PAGE), "answers_per_page": (0.1, PER_PAGE)}
CUT = {"students_per_page": (0.25, [2, 4])}
NEEDS = {"large_print": (0.25, [True]), "size": (0.25, [4, 6]), "symbols": (0.2, ["pictures"])}
SECTION = {"title": (0.15, TITLES), "symmetry": (0.15, ["none"])}
EVERY_KIND = {
    "title": (0.7, TITLES),
    "author": (0.5, NAMES),
    "language": (0.8, list(shipped("locales"))),
    "template": (0.8, LOOKS),
    "answers": (0.12, [False]),
    "ledger": (0.05, ["all.ledger"]),
    "editions": (0.05, odd_editions),
}
COMPILATION = {
    "page": (1, odd_page),
    "puzzles": (1, odd_sections),
    "subtitle": (0.3, TITLES),
    "hints": (0.25, [True]),
    "lessons": (0.2, [True]),
    "qr": (0.2, [True]),
}
KINDS = {
    "book": {
        **COMPILATION,
        "printer": (0.4, list(shipped("printers"))),
        "cover": (0.2, lambda random: {"design": random.choice(list(shipped("covers")))}),
        "show": (
            0.3,
            lambda random: {
                each: random.random() < 0.5 for each in some(Show.known_keys(), 6)(random)
            },
        ),
        "extras": (0.2, some(["belongs-to", "notes", "progress", "certificate"], 2)),
        "border": (0.15, ["line", "stars", "shapes", "pictures/animals", "none"]),
        "color": (0.15, ["red", "yellow", "black"]),
        "bleed": (0.15, [True]),
        "interleave": (0.15, [True]),
        "isbn": (0.2, ["978-0-306-40615-7", "0306406152"]),
        "copyright": (0.1, PROSE),
        "dedication": (0.15, PROSE),
        "introduction": (0.15, PROSE),
        "about_the_author": (0.15, PROSE),
        "also_by": (0.15, some(TITLES, 4)),
        "series": (0.15, TITLES),
        "volume": (0.15, [1, 9999]),
    },
    "worksheet": {
        **COMPILATION,
        "students": (0.6, lambda random: random.choice([1, 2, odd_students(random)])),
        "page": (1, lambda random: odd_page(random) | drawn(CUT, random)),
        "share": (0.2, ["level", "class"]),
        "weeks": (0.1, [1, 2, [{}, {"start": "2027-02-22", "subtitle": "After the break"}]]),
        "week": (0.1, [9, 98]),
        "start": (0.2, ["2027-09-28", "28 Feb 2028"]),
        "duplex": (0.25, [True]),
        "tiles": (0.2, [True]),
        "candidates": (0.2, [True]),
    },
    "column": {
        "page": (0.2, lambda random: {"size": random.choice(PAGES)}),
        "start": (1, ["2027-01-04", "2027-09-28", "28 Feb 2028", "2026-12-31"]),
        "days": (1, [1, 2, 2, 3]),
        "width": (0.85, ["1in", "1.6in", "2in", "55mm", "83mm", "19p6", "4.25in", "6in", "10in"]),
        "schedule": (0.85, odd_schedule),
        "formats": (0.4, some(FORMATS, 2)),
        "dpi": (1, [72, 150, 203, 300]),
        "credit": (0.4, NAMES + TITLES),
        "answer_position": (0.4, ["beside"]),
        "height": (0.45, ["1in", "2in", "3.1in", "100mm", "30p", "7in", "12in"]),
        "answer_day": (0.25, ["same"]),
        "qr": (0.15, [True]),
        "separate": (0.2, [True]),
        "first_number": (0.3, [9, 9999, 999_990]),
    },
}


def drawn(table, random):
    return {
        key: values(random) if callable(values) else random.choice(values)
        for key, (chance, values) in table.items()
        if random.random() < chance
    }


def odd_config(seed):
    random = Random(seed)
    kind = random.choice(list(KINDS))
    config = {"kind": kind, "seed": seed, **drawn({**EVERY_KIND, **KINDS[kind]}, random)}
    if config.get("printer", "home") != "home":
        # A printer wants many pages, and these fill them soonest.
        filler = {"size": 6, "difficulty": "beginner", "count": 4}
        config["puzzles"] = [*config["puzzles"][:1], filler | dict.fromkeys(GRIDS, 1)]
    return as_text(config)


def as_text(config):
    return yaml.safe_dump(config, allow_unicode=True, sort_keys=False, width=10_000)


def sections_of(config):
    return config.get("puzzles") or list(config.get("schedule", {}).values())


def set_per_page(config, problem, count, key):
    """In the section that the message points to, if that has a number, and else under `page`."""
    section = config["puzzles"][problem.key[1]] if problem.key[:-2] == ("puzzles",) else None
    (section or config.setdefault("page", {}))[key] = int(count)


def set_counts(config, _, total, counts):
    counts = re.findall(r"\d+", counts or total.replace(",", ""))
    for section, count in zip(config["puzzles"], counts, strict=True):
        section["count"] = int(count)


def set_size(config, _, size):
    config.setdefault("page", {})["size"] = re.sub(r" |in\b", "", size)


def set_each(config, problem, changes):
    for key, value in re.findall(r"(\w+): (\S+)", changes):
        if key == "size":
            set_size(config, problem, value)
        else:
            for settings in (config, *config.get("editions", {}).values()):
                settings[key] = yaml.safe_load(value)


def shorten(config, problem):
    key = problem.key[-1]
    config[key] = config[key][: len(config[key]) // 2]


# The words of a fix, and what a user does on reading them.
FIXES = {
    r"[Uu]se width: ([\d.]+in)": lambda config, _, width: config.update(width=width),
    r"Use height: ([\d.]+in)": lambda config, _, height: config.update(height=height),
    r"answer_position: (\w+)": lambda config, _, where: config.update(answer_position=where),
    r"Use size: (.+?)\.(?: |$)": set_size,
    r"Use (\w+_per_page): (\d+)": lambda config, at, key, n: set_per_page(config, at, n, key),
    r"with (\w+_per_page): (\d+)": lambda config, at, key, n: set_per_page(config, at, n, key),
    r"fit with ([\d,]+) puzzles?(?: \(counts of (.*?)\))?": set_counts,
    r"with ((?:size|template): [^,.]+|\w+: false[^,.]*)": set_each,
    r"as in spine: ([\d.]+in)": lambda config, _, spine: config.update(cover={"spine": spine}),
    r"Remove this student's (\w+)": lambda config, _, key: config["students"][0].pop(key),
    r"Remove one of the two": lambda config, problem: config.pop(problem.key[-1]),
}
# These give no amount, so they may have to be followed more than once.
GRADUAL_FIXES = {r"Shorten it": shorten}
MOST_REFUSALS = 12


class Outcome(NamedTuple):
    verdict: str  # built, mended or failed
    text: str  # the config as it was last tried
    story: list[str]  # the refusals, then any fault


def try_config(text, folder, seed=0):
    """Build and verify. Where a refusal offers several fixes, `seed` picks the one to follow."""
    random, story, cured = Random(seed), [], set()
    for _ in range(MOST_REFUSALS):
        try:
            built = build(parse_config(text, folder=folder), out=folder / "out")
            faults = [str(each) for each in verify_build(built.folder)]
        except InputError as refusal:
            problem = refusal.problems[0]
        except Exception:
            return Outcome("failed", text, [*story, traceback.format_exc(-4)])
        else:
            verdict = "failed" if faults else "mended" if story else "built"
            return Outcome(verdict, text, story + faults)
        story.append(str(problem))
        if (complaint := (problem.cause, problem.fix, problem.key)) in cured:
            return Outcome("failed", text, [*story, "The fix did not work."])
        offered = [
            (words, follow, found[0], found.groups())
            for words, follow in (FIXES | GRADUAL_FIXES).items()
            for found in re.finditer(words, problem.fix)
        ]
        if not offered:
            return Outcome("failed", text, [*story, "There is no fix to follow."])
        words, follow, said, values = random.choice(offered)
        story.append(f"Followed: {said}")
        config = yaml.safe_load(text)
        follow(config, problem, *values)
        text = as_text(config)
        if words in FIXES:
            cured.add(complaint)
    return Outcome("failed", text, [*story, "The fixes lead to no end."])
