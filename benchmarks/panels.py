"""Builds seeded mixes of puzzles, sizes and holes as pages of panels, and measures each PDF.

    python benchmarks/panels.py [--count 500] [--first 0] [--jobs 1] [--keep FOLDER]

Each page must have its size to 0.1 pt, no ink between its panels, no words over other words, and
each puzzle at its least width or more, and must pass verify. A refusal must name a size that then
fits. The exit status is 1 if any mix fails, or if the median page is under 85% panels.

A panel counts for the box round its ink, or for what the packer reckons if that is less. The whole
is the box round all the panels' boxes, so it has the gaps between them, but no masthead or margin.
"""

import argparse
import re
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

import yaml
from PIL import Image

from publisher import build, parse_config, verify_build
from publisher.base.errors import InputError
from publisher.base.units import parse_length
from publisher.layout.panels.answers import AnswersPanel
from publisher.layout.panels.own import PicturePanel, TextPanel
from publisher.layout.panels.puzzle import PuzzlePanel
from publisher.page.values import Box, Group
from publisher.render import files
from publisher.verify.read.page import PIXELS
from publisher.verify.read.pdf import read_pages

TARGET = 0.85
INK = 190  # the lightest level of grey that is not a tint
PUZZLES = [
    *({"size": size} for size in (4, 6, 9, 9)),
    *({"variant": name, "size": 5} for name in ("calcudoku", "futoshiki", "skyscrapers")),
    {"variant": "killer", "size": 6},
    *({"type": "binary", "size": size} for size in (6, 8)),
    *({"type": name} for name in ("maze", "word-search", "pyramid", "cryptogram", "bridges")),
    *({"type": name} for name in ("number-path", "suguru")),
    *({"type": name, "theme": "birds"} for name in ("crossword", "word-fit")),
    {"type": "loop", "size": 5},
    {"type": "kakuro", "size": 6},
    {"type": "nonogram", "size": 10},
    {"type": "star-battle", "size": 6},
]
WORDS = "Send your answer to the puzzle desk by Thursday, and the first one drawn wins a book. "
TRIMS = {"letter": (612, 792), "a4": (595.276, 841.89), "8x10": (576, 720), "7x10": (504, 720)}


def mix(seed: int) -> dict:
    """Return a config with one page of panels: mostly a column, or else a worksheet or a book."""
    random = Random(seed)
    kind = random.choices(["column", "worksheet", "book"], [16, 3, 1])[0]
    count = random.choices(range(2, 9), [6, 6, 5, 3, 1, 1, 1])[0]
    count = count if kind == "column" else min(count, 4)
    members = [{"difficulty": "easy", **puzzle} for puzzle in random.sample(PUZZLES, count)]
    if random.random() < 0.2:
        random.choice(members)["larger"] = True
    for own in ({"title": "Write in", "text": WORDS * random.randint(1, 3)}, {"file": "ad.png"}):
        if len(members) < 8 and random.random() < 0.2:
            members.insert(random.randint(1, len(members)), own)
    config = {"kind": kind, "title": "Puzzles", "seed": seed, "ledger": "none"}
    if kind != "column":
        page = {"page": {"size": random.choice(list(TRIMS))}}
        own = {"printer": "home"} if kind == "book" else {}
        return config | page | own | {"puzzles": [{"together": members, "count": 1}]}
    area, shape = len(members) * random.uniform(7, 30), random.uniform(0.6, 1.9)
    config["width"] = f"{(area / shape) ** 0.5:.2f}in"
    if random.random() < 0.85:
        config["height"] = f"{(area * shape) ** 0.5:.2f}in"
    answers = {"answer_day": random.choice(["same", "same", "next"])}
    days = {"start": "2027-01-04", "days": 1, "formats": ["pdf"]}
    return config | answers | days | {"schedule": {"together": members}}


@contextmanager
def watched() -> Iterator[dict]:
    """Note each panel and its box as files are written, by the file's name and the page's index."""
    drawn, pages = {}, {}

    def noting(draw):
        def noted(panel, box, *others, **named):
            group = Group(draw(panel, box, *others, **named))
            drawn[id(group)] = panel, box, group
            return [group]

        return noted

    def placed(items, x=0, y=0):
        for item in items:
            if id(item) in drawn:
                panel, box, _ = drawn[id(item)]
                yield panel, box._replace(left=box.left + x, top=box.top + y)
            elif isinstance(item, Group):
                yield from placed(item.items, x + item.x, y + item.y)

    def write(document, stream, write_pdf=files.write_pdf):
        document = document._replace(pages=list(document.pages))
        for at, page in enumerate(document.pages if document.name != "proof.pdf" else ()):
            found = list(placed(page.items))
            if any(panel.is_puzzle for panel, _ in found):
                pages[document.name, at] = found
        return write_pdf(document, stream)

    with ExitStack() as stack:
        for kind in (PuzzlePanel, AnswersPanel, TextPanel, PicturePanel):
            stack.enter_context(patch.object(kind, "draw", noting(kind.draw)))
        stack.enter_context(patch.dict(files._WRITERS, pdf=write))
        yield pages


def measured(sheet, panels, size) -> tuple[list[str], float]:
    """Return the faults of one printed page, and the share of it that is panels."""
    levels, stride, _ = sheet.picture
    picture = Image.frombytes("L", (stride, len(levels) // stride), levels)
    ink = picture.point(lambda level: 255 * (level < INK))
    ink.paste(0, (int(PIXELS * sheet.width), 0, *ink.size))

    def inked(box: Box) -> Box:
        corners = [round(PIXELS * side) for side in (box.left, box.top, box.right, box.bottom)]
        left, top, right, bottom = (side / PIXELS for side in ink.crop(corners).getbbox())
        return Box(
            corners[0] / PIXELS + left, corners[1] / PIXELS + top, right - left, bottom - top
        )

    faults, area = [], 0.0
    for side, due in zip((sheet.width, sheet.height), size, strict=True):
        if due and abs(side - due) > 0.1:
            faults.append(f"A side is {side:.2f} pt, not {due:.2f}.")
    for panel, box in panels:
        own = inked(box.inset(-2.5))
        if (
            max(
                box.left - own.left,
                box.top - own.top,
                own.right - box.right,
                own.bottom - box.bottom,
            )
            > 1
        ):
            faults.append(f"The ink of a {type(panel).__name__} leaves its box.")
        if panel.is_puzzle and own.width < panel.least_width - 3 and panel.look.shows_grade:
            faults.append(f"{panel.name} is {own.width} pt wide, under {panel.least_width:.1f}.")
        if panel.is_puzzle:  # lines for notes, in room that is left over, do not count
            own = inked(box._replace(height=panel.shape_in(box).height))
        area += min(own.width * own.height, panel.shape_in(box).area)
    boxes = [box for _, box in panels]
    if any(min(one.within(other)[2:]) > 0 for one, other in combinations(boxes, 2)):
        faults.append("Two panels overlap.")
    words = [run for run in sheet.runs if len(run.text) > 2]
    for one, other in combinations(words, 2):
        if one.box.overlaps(other.box, 1):
            faults.append(f"{one.text!r} overlaps {other.text!r}.")
    wide = max(box.right for box in boxes) - min(box.left for box in boxes)
    high = max(box.bottom for box in boxes) - min(box.top for box in boxes)
    return faults, area / (wide * high)


def tried(config: dict, folder: Path) -> tuple[list[str], float]:
    """Build a config, and return its faults and the share of its page that is panels."""
    Image.new("L", (1200, 800), 90).save(folder / "ad.png")
    with watched() as pages:
        built = build(parse_config(yaml.safe_dump(config), folder=folder), out=folder / "out")
    (name, at), panels = next(iter(pages.items()))
    if config["kind"] == "column":
        size = [key in config and parse_length(config[key]) for key in ("width", "height")]
    elif (trim := config["page"]["size"]) in TRIMS:
        size = TRIMS[trim]
    else:
        size = [72 * float(side) for side in trim.split("x")]
    sheet = next(sheet for sheet in read_pages(built.folder / name) if sheet.number == at + 1)
    faults, share = measured(sheet, panels, size)
    return [*faults, *map(str, verify_build(built.folder))], share


def resized(config: dict, fix: str) -> dict:
    """Return a config with the size that a refusal names, or else with one puzzle fewer."""
    if sides := re.findall(r"(width|height): ([\d.]+in)", fix.partition(", or")[0]):
        return config | dict(sides)
    if trim := re.search(r"size: ([\d.]+ ?x ?[\d.]+|\w+)", fix):
        return config | {"page": {"size": trim[1].replace(" ", "")}}
    raise LookupError(f"The refusal names no size: {fix}")


def outcome(seed: int, folder: Path) -> tuple[str, list[str], float]:
    """Return whether a mix was built or refused at first, its faults, and its share of panels."""
    config = mix(seed)
    try:
        try:
            return "built", *tried(config, folder)
        except InputError as refusal:
            return "refused", *tried(resized(config, refusal.problems[0].fix), folder)
    except Exception:
        return "failed", [traceback.format_exc(-3)], 0


def timed(keep: Path | None, seed: int) -> tuple[str, list[str], float, float]:
    """Return a mix's outcome, and the seconds of one core that it took."""
    started = process_time()
    with TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)) / str(seed)
        folder.mkdir(parents=True)
        return *outcome(seed, folder), process_time() - started


def main() -> int:
    parser = argparse.ArgumentParser(description="Build and measure pages of panels.")
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the builds")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    tally, shares = Counter(), {}
    seeds, seconds = range(options.first, options.first + options.count), 0.0
    pool = ProcessPoolExecutor(options.jobs)
    results = pool.map(partial(timed, options.keep), seeds)
    for seed, (verdict, faults, share, spent) in zip(seeds, results, strict=True):
        seconds += spent
        tally["failed" if faults else verdict] += 1
        if faults:
            print(f"Seed {seed} failed:", *faults, sep="\n  ", flush=True)
        if share:
            shares.setdefault(mix(seed)["kind"], []).append(share)
        every = [share for some in shares.values() for share in some]
        if every and tally.total() % 25 == 0:
            print(f"So far {dict(tally)}, median {median(every):.1%}, {seconds:.0f} s", flush=True)
    print(
        f"{tally['built']} built, {tally['refused']} refused with a size that fits, "
        f"{tally['failed']} failed, in {seconds:.0f} s of one core"
    )
    for kind, some in {**shares, "all": every}.items():
        print(f"{kind}: {len(some)} pages, median {median(some):.1%} panels, least {min(some):.1%}")
    return int(tally["failed"] > 0 or median(every) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
