"""Odd but legal configs, one for each seed, which between them state every setting.

To cover a new setting, add it to a table of settings, and any file that it names to `odd_files`.
"""

from copy import deepcopy
from datetime import date, timedelta
from random import Random

from helpers.odd_files import OTHER_TYPES

from publisher.base.resources import shipped
from publisher.config.settings.book import IMAGE_FORMATS
from publisher.config.settings.column import FORMATS
from publisher.config.settings.extras import READY_MADE, Show
from publisher.config.values.countries import country_names
from publisher.config.values.dates import WEEKDAYS
from publisher.logic.family import LogicFamily
from publisher.puzzles.registry import families
from publisher.puzzles.section import ANSWERS_PER_PAGE, PER_PAGE, Section
from publisher.puzzles.sudoku.model.symmetry import SYMMETRIES
from publisher.puzzles.sudoku.variants import VARIANTS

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
LETTERS = "PLANETSWORKBUGHÉ"
PAIRS = [["diagonal", "killer"], ["anti-knight", "thermo"], ["jigsaw", "odd-even"]]
LOOKS = list(shipped("looks"))
# One country for each mix of paper, units, spelling and money.
COUNTRIES = ["US", "CA", "GB", "DE", "AT", "CH", "MX", "JP"]
COLORS = ["red", "yellow", "black", "white", "#16425b"]
PAPERS = ["white", "cream", "cream", "premium-color", "color"]
PARTS = ["title-page", "copyright", "contents", "how-to-play", "puzzles", "answers"]
WIDTHS = ["1in", "1.6in", "2in", "55mm", "83mm", "19p6", "4.25in", "6in", "10in"]
HEIGHTS = ["1in", "2in", "3.1in", "100mm", "30p", "7in", "12in"]
DAYS = [str(date(2027, 12, 30) + timedelta(at)) for at in range(4)]  # Thursday to Sunday
STARTS = [DAYS[0], DAYS[0], DAYS[2], "2027-01-04", "28 Feb 2028"]


def drawn(table, random):
    """Some of a table's settings. Each has a chance, and its values or a way to draw one."""
    return {
        key: values(random) if callable(values) else deepcopy(random.choice(values))
        for key, (chance, values) in table.items()
        if random.random() < chance
    }


def some(choices, most):
    return lambda random: random.sample(choices, random.randint(1, most))


def several(draw, counts):
    return lambda random: [draw(random) for _ in range(random.choice(counts))]


def one_of(*draws):
    return lambda random: random.choice(draws)(random)


def map_of(table):
    return lambda random: drawn(table, random)


GRIDS = {"puzzles_per_page": (0.1, PER_PAGE), "answers_per_page": (0.1, ANSWERS_PER_PAGE)}
SECTION = {"title": (0.15, TITLES), "notes": (0.06, ["notes.txt"]), **GRIDS}
DIGGING = {
    "symmetry": (0.15, [each for each in SYMMETRIES if each != "quarter"]),
    "grid": (0.05, ["rotation"]),
}
# Settings that suit few sizes and variants, each with a section that it suits.
SPECIAL_SECTIONS = [
    {"technique": "naked-single"},
    {"technique": "pointing", "size": 6},
    {"difficulty": "easy", "clues": 36, "symmetry": "quarter"},
    {"difficulty": "medium", "clues": "minimal", "size": 6},
    {"difficulty": "easy", "clues": "18-20"},
    {"difficulty": "easy", "pattern": "heart"},
    {"difficulty": "easy", "pattern": 80},
    {"difficulty": "easy", "pattern": "varied", "size": 6},
    {"difficulty": "easy", "words": ["wolf", "lion", "käse"]},
    {"difficulty": "easy", "words": "words.txt"},
    {"difficulty": "easy", "type": "killer", "size": 6},
    *({"difficulty": "easy", "size": 9, "variant": pair} for pair in PAIRS),
]
OWN_PUZZLES = {"from": (1, ["mine.csv"]), "order": (0.5, ["file"]), "credits": (0.5, [True])}


def new_puzzles(random):
    """Mostly small or ordinary, since those are made soonest."""
    name = random.choice(["classic"] * 8 + list(VARIANTS))
    variant = VARIANTS[name]
    size = random.choices(list(variant.offers), [1 / each**2 for each in variant.offers])[0]
    grades = variant.offers[size].grades
    is_quick = variant.is_plain and size in (6, 9)
    grade = random.choice(grades[:5] if is_quick else grades[: 2 if size <= 6 else 1])
    section = {"variant": name, "size": size, "difficulty": grade, **drawn(DIGGING, random)}
    if variant.operators and random.random() < 0.5:
        section["operators"] = random.choice(["+", "+-", "+*"])
    if random.random() < (0.05 if variant.marks else 0.4):
        symbols = ["letters", "numbers", LETTERS[-size:]]
        if size <= 9:
            symbols += ["shapes", "pictures", "pictures/food", "./toys"]
        section["symbols"] = random.choice(symbols)
    return section


def new_pyramids(random):
    rows = random.randint(3, 7)
    grade = random.choice(["easy", "medium", "hard"])
    section = {"type": "pyramid", "size": rows, "difficulty": grade}
    return section | drawn({"numbers": (0.5, [999, "0-500", "10-9999"])}, random)


MAZES = {
    "difficulty": (1, ["beginner", "easy", "easy", "medium", "hard", "master"]),
    "size": (0.3, [20, "18x26", "30x18"]),
    "shape": (0.3, ["heart", "varied", "A"]),
    "tiling": (0.4, ["hexagons", "rings"]),
    "pictures": (0.3, [True, False, "christmas"]),
}


def new_mazes(random):
    section = {"type": "maze", **drawn(MAZES, random)}
    return section | ({} if "tiling" in section else drawn({"crossings": (0.4, [True])}, random))


WORDS = {
    "words": (0.5, ["lists.txt", "lists.csv", "planet, garden, Käse, sea lion, o’clock, tree"]),
    "theme": (0.5, ["varied", "birds"]),
}
CLUES = {"rabbit": "It has long ears", "parrot": "It talks", "tortoise": "Slow, with a «shell»"}
WORD_PUZZLES = {
    "word-search": {
        "difficulty": (1, ["beginner", "easy", "medium", "hard", "expert"]),
        "size": (0.3, [12, 18, "12x16", "20x11"]),
        "message": (0.2, ["Well done", ["Bravo", "Très bien"]]),
        "shape": (0.2, ["heart", "varied"]),
        "case": (0.2, ["lower"]),
    },
    "word-fit": {"difficulty": (1, ["easy", "easy", "medium"]), "theme": WORDS["theme"]},
    "crossword": {
        "difficulty": (1, ["beginner", "easy", "medium", "hard"]),
        "words": (0.7, [CLUES, "clues.csv"]),
    },
    "cryptogram": {
        "difficulty": (1, ["beginner", "easy", "medium", "hard", "expert"]),
        "texts": (0.5, ["texts.txt"]),
    },
}


def new_word_puzzles(kind, random):
    section = {"type": kind, **drawn(WORD_PUZZLES[kind], random)}
    if kind == "word-search":
        key = random.choice(list(WORDS))  # a section cannot have both
        section |= drawn({key: WORDS[key]}, random)
    return section


def new_logic_puzzles(family, random):
    """Mostly small and easy, since those are made soonest."""
    offers = family.Section.OFFERS
    size = random.choices(list(offers), [1 / each.cells**2 for each in offers])[0]
    grade = random.choice([*offers[size][:2], *offers[size]])
    fields = family.Section.model_fields
    own = {key: fields[key].default for key in fields if key not in Section.model_fields}
    table = {key: (0.5, [value]) for key, value in own.items() if value is not None}
    table["size"] = (0.8, [size.typed])
    if "stars" in own:
        table["stars"] = (0.6, [1, 2])
    if "picture" in own:
        table["picture"] = (0.6, ["varied", "varied", "heart", "cat"])
    return {"type": family.name, "difficulty": grade, **drawn(table, random)}


def own_puzzles(random):
    """Puzzles from the user's file, which are Sudoku or of another type."""
    section = drawn(OWN_PUZZLES, random) | {"difficulty": "easy"}
    if random.random() < 0.5:
        kind = random.choice(OTHER_TYPES)
        section |= {"type": kind, "from": f"{kind}.json"}
    return section


def new_of_family(family, random):
    if isinstance(family, LogicFamily):
        return new_logic_puzzles(family, random)
    if family.name in WORD_PUZZLES:
        return new_word_puzzles(family.name, random)
    return {"pyramid": new_pyramids, "maze": new_mazes}[family.name](random)


def odd_section(random):
    """Sudoku has the most settings, so it comes up most. The other families have equal shares."""
    luck = random.random()
    if luck < 0.06:
        section = own_puzzles(random)
    elif luck < 0.14:
        section = deepcopy(random.choice(SPECIAL_SECTIONS))
    elif luck < 0.34:
        section = new_puzzles(random)
    else:
        others = [family for family in families() if family.name != "sudoku"]
        section = new_of_family(random.choice(others), random)
    return section | drawn(SECTION, random)


def counted_section(random):
    return odd_section(random) | {"count": random.choice([1, 1, 1, 2, 3])}


def odd_schedule(random):
    """The same few days all week, and at times a date of its own."""
    own = {"count": (0.1, [1]), "width": (0.05, WIDTHS), "height": (0.05, HEIGHTS)}

    def daily(random):
        return odd_section(random) | drawn(own, random)

    days = several(one_of(daily, daily, daily, daily, several(daily, [2])), [1, 2, 3])(random)
    schedule = {day: deepcopy(random.choice(days)) for day in WEEKDAYS}
    return schedule | drawn({DAYS[1]: (0.3, ["none", "easy", daily(random)])}, random)


PAGE = {
    "size": (0.85, PAGES),
    "puzzles_per_page": (0.35, PER_PAGE),
    "answers_per_page": (0.35, ANSWERS_PER_PAGE),
}
COVER = {
    "design": (0.9, list(shipped("covers"))),
    "paper": (0.15, PAPERS),
    "color": (0.3, COLORS),
    "pictures": (0.2, ["christmas", "Valentine's Day", "none"]),
    "image": (0.15, ["art.png"]),
    "lettering": (0.1, [False]),
    "wrap": (0.08, ["wrap.png"]),
    "hero": (0.15, ["Sudoku", "Rätsel", "X"]),
    "badge": (0.25, ["Ages 4-8", "none", *TITLES]),
    "blurb": (0.3, PROSE),
    "spine": (0.15, ["0.08in", "0.31in"]),
}
EXTRA = {"title": (0.3, TITLES), "count": (0.2, [2])}


def odd_extra(random):
    what = random.choice([*READY_MADE, "own.pdf", "own.pdf", "art.png"])
    extra = {"page" if what in READY_MADE else "file": what}
    if what == "review":
        extra["link"] = "https://example.com/my-book"
    if what in ("review", "certificate", "terms", "art.png"):
        extra |= drawn({"text": (0.5, PROSE)}, random)
    where = {random.choice(["before", "after"]): (0.6, PARTS)}
    return extra | drawn(EXTRA | where, random)


def odd_extra_in_pack(random):
    extra = odd_extra(random)
    parts = ["puzzles", "answers"]
    return extra | {key: random.choice(parts) for key in ("before", "after") if key in extra}


PUPIL = {
    "level": (0.3, ["easier", "harder", "medium"]),
    "large_print": (0.25, [True]),
    "size": (0.25, [4, 6]),
    "symbols": (0.2, ["pictures", "shapes", "letters", "./toys"]),
    "first_week": (0.15, [2]),
}
CLASS_LISTS = [
    "class.csv",
    {"file": "class.csv", "encoding": "windows-1252", "level": "none"},
    {"file": "class.xlsx", "sheet": "5b", "name": ["First", "Last"], "level": "Level"},
]


def named_pupils(random):
    first, *others = some(NAMES, 3)(random)
    return [{"name": first, **drawn(PUPIL, random)}, *others]


def class_list(random):
    return deepcopy(random.choice(CLASS_LISTS))


def head_count(random):
    return random.choice([1, 2])


def country(random):
    return random.choice(COUNTRIES if random.random() < 0.8 else list(country_names()))


EVERY_KIND = {
    "title": (0.7, TITLES),
    "author": (0.5, NAMES),
    "language": (0.8, list(shipped("locales"))),
    "country": (0.7, country),
    "template": (0.8, LOOKS),
    "answers": (0.12, [False]),
    "ledger": (0.08, ["all.ledger"]),
    "qr": (0.2, [True]),
}
COMPILATION = {
    "puzzles": (1, several(counted_section, [1, 1, 1, 2, 2, 3])),
    "subtitle": (0.3, TITLES),
    "hints": (0.25, [True]),
    "lessons": (0.15, [True]),
    "audience": (0.2, ["children", "adults"]),
}
DATED = {"start": (1, STARTS), "days": (1, [1, 2, 2, 3]), "schedule": (0.85, odd_schedule)}
KINDS = {
    "book": {
        **EVERY_KIND,
        **COMPILATION,
        "page": (1, map_of(PAGE)),
        "printer": (0.35, list(shipped("printers"))),
        "binding": (0.2, ["paperback", "hardcover", "coil", "booklet"]),
        "cover": (0.3, map_of(COVER)),
        "paper": (0.08, PAPERS),
        "listing": (0.15, [True, False]),
        "show": (0.4, map_of(dict.fromkeys(Show.known_keys(), (0.35, [True, False])))),
        "extras": (0.35, several(odd_extra, [1, 2])),
        "border": (
            0.2,
            ["line", "frame", "stars", "shapes", "pictures/animals", "./toys", "art.png"],
        ),
        "color": (0.15, COLORS),
        "bleed": (0.15, [True]),
        "tabs": (0.15, [True, False]),
        "interleave": (0.15, [True]),
        "images": (0.08, some(IMAGE_FORMATS, 2)),
        "isbn": (0.2, ["978-0-306-40615-7", "0306406152"]),
        "price": (0.15, [0.99, 9.99, 120]),
        "year": (0.1, [1999, 2027]),
        "edition_statement": (0.1, [2, "3rd", 12, 2027, "Revised edition"]),
        "imprint": (0.15, NAMES + TITLES),
        "logo": (0.15, ["art.png"]),
        "copyright": (0.1, PROSE),
        "dedication": (0.15, PROSE),
        "introduction": (0.15, PROSE),
        "about_the_author": (0.15, PROSE),
        "also_by": (0.15, some(TITLES, 4)),
        "series": (0.15, TITLES),
        "volume": (0.15, [1, 9998]),
    },
    "worksheet": {
        **EVERY_KIND,
        **COMPILATION,
        "page": (1, map_of(PAGE | {"students_per_page": (0.3, [2, 4])})),
        "students": (0.7, one_of(head_count, named_pupils, named_pupils, class_list)),
        "share": (0.2, ["level", "class"]),
        "week": (0.1, [9, 96]),
        "start": (0.2, STARTS),
        "duplex": (0.25, [True]),
        "tiles": (0.2, [True]),
        "slides": (0.06, [True]),
        "candidates": (0.2, [True]),
        "pack": (0.2, [True]),
        "border": (0.15, ["line", "stars", "pictures/animals", "art.png"]),
        "color": (0.15, COLORS),
        "logo": (0.15, ["art.png"]),
        "copyright": (0.1, PROSE),
        "cover": (0.2, map_of(COVER)),
        "extras": (0.2, several(odd_extra_in_pack, [1, 2])),
        "listing": (0.06, [True, False]),
    },
    "column": {
        **EVERY_KIND,
        **DATED,
        "page": (0.2, map_of(PAGE)),
        "width": (0.85, WIDTHS),
        "height": (0.45, HEIGHTS),
        "weekdays": (0.1, ["mon, thu, sat", ["monday", "thursday", "friday", "saturday"]]),
        "holidays": (0.15, [DAYS[1], [DAYS[1], DAYS[3]]]),
        "formats": (0.4, some(FORMATS, 2)),
        "dpi": (1, [72, 150, 203, 300]),
        "credit": (0.4, NAMES + TITLES),
        "answer_position": (0.4, ["beside"]),
        "answer_day": (0.25, ["same"]),
        "separate": (0.2, [True]),
        "first_number": (0.3, [9, 9999, 999_990]),
        "series": (0.15, TITLES),
        "logo": (0.1, ["art.png"]),
        "color": (0.1, COLORS),
        "ink": (0.05, ["PANTONE 185 C", "Röd"]),
        "prize_text": (0.1, TITLES),
    },
}
# What editions, volumes and weeks cannot differ in. A column's editions share their puzzles.
SHARED = {
    "editions": {
        "ledger",
        "puzzles",
        "students",
        "share",
        "week",
        "volume",
        "first_number",
        "interleave",
        *DATED,
    },
    "volumes": {"ledger", "volume"},
    "weeks": {"ledger", "week", "pack", "cover", "extras", "listing"},
}


def differences(table, what, random):
    """A few settings for one edition, volume or week."""
    keys = random.sample([key for key in table if key not in SHARED[what]], 3)
    return drawn({key: (1, table[key][1]) for key in keys}, random)


MEMBER = {"larger": (0.3, [True])}
OWN_PANELS = [{"text": PROSE[0]}, {"text": PROSE[2], "title": "Notice"}, {"file": "art.png"}]


def shared_page(sections, table, random):
    """Put some sections on one page, at times with a panel of text or a picture."""
    members = [{key: one[key] for key in one if key != "puzzles_per_page"} for one in sections]
    members += deepcopy(random.sample(OWN_PANELS, random.choice([0, 1, 1, 2])))
    listed = [member | drawn(MEMBER, random) for member in members]
    return {"together": listed, **drawn({"title": (0.4, TITLES), **table}, random)}


def share_pages(config, random):
    """Give a book or a worksheet a shared page, or a column one for a day or for every day."""
    if "puzzles" in config:
        first, *others = config["puzzles"]
        sections = [first, odd_section(random)]
        config["puzzles"] = [shared_page(sections, {"count": (0.5, [1, 2])}, random), *others]
    elif config["kind"] == "column":
        hole = {"width": (0.6, WIDTHS[-2:]), "height": (0.2, HEIGHTS[-2:])}
        page = shared_page([odd_section(random), odd_section(random)], hole, random)
        config["schedule"] = random.choice([page, config.get("schedule", {}) | {"thursday": page}])


def add_feature(config, random):
    """Give a column's Monday a puzzle with an answer day of its own, at times for a prize."""
    own = {"answer_day": (1, ["next", "same", "friday", 2]), "prize": (0.3, [True])}
    if "first_number" not in config:
        own["first_number"] = (0.3, [9, 9999])
    monday = odd_section(random) | drawn(own, random)
    if monday.get("prize"):
        monday["answer_day"] = 2
        config.setdefault("prize_text", "Write to us")
    config["schedule"] = config.get("schedule", {}) | {"monday": monday}


def odd_config(seed):
    random = Random(seed)
    kind = random.choice(["book", *KINDS])
    table = dict(KINDS[kind])
    if kind == "book" and random.random() < 0.2:
        del table["puzzles"]
        table |= DATED
    config = {"kind": kind, "seed": seed, **drawn(table, random)}
    if "puzzles" in config and config.get("printer", "home") != "home":
        # A printer wants many pages, and these fill them soonest.
        filler = {"size": 6, "difficulty": "beginner", "count": 4} | dict.fromkeys(GRIDS, 1)
        config["puzzles"] = [config["puzzles"][0], filler]
    if (own := Random(f"shared {seed}")).random() < 0.15:
        share_pages(config, own)
    if kind == "column" and own.random() < 0.2:
        add_feature(config, own)
    if random.random() < 0.1:
        config["editions"] = {"usual": {}, "other": differences(table, "editions", random)}
    if kind == "book" and random.random() < 0.1:
        config["volumes"] = [{}, differences(table, "volumes", random)]
    if kind == "worksheet" and random.random() < 0.2:
        later = differences(table, "weeks", random) | drawn({"weeks": (0.2, [2])}, random)
        config["weeks"] = random.choice([2, [{}, later], [{}, later]])
    return config
