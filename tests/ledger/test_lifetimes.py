"""Years of use in a few seconds: seeded walks through all that users do to their publications.

No config has a `ledger` line, and those of every other walk have a seed. What is on the disk is
read with nothing of ours. After each step:

- every printing that was ever made is whole, unless the user deleted it, and so is every edit;
- no puzzle is in two publications, in two volumes, or under two dates;
- each day of a column prints the answer to its own paper's last issue;
- no number and no past day of a column has moved by itself;
- no ISBN is on two books.

Set LIFETIMES for more walks. A failure prints the commands that led to it.
"""

import json
import os
import re
import shlex
import shutil
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from datetime import date, timedelta
from itertools import count, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from helpers.systems import words_of

STEPS = 40
LEDGER = Path("publisher.ledger")
MONDAY = date(2027, 1, 4)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
PUPILS = ("Ada", "Ben", "Cy", "Dot", "Eve")
PAPERS = {"daily": {}, "twice": {"weekdays": ["mon", "thu"]}}
BINDINGS = {"shop": {}, "home": {"printer": "home"}}


def section(difficulty="easy", **more):
    return {"size": 6, "difficulty": difficulty, **more}


WEEK = dict.fromkeys(WEEKDAYS, section())
BOOK = {"printer": "press.yaml", "page": {"size": "a5"}, "puzzles": [section(count=2)]}
SHEET = {
    "kind": "worksheet",
    "students": ["Ada", "Ben"],
    "start": MONDAY,
    "puzzles": [section(count=1)],
}
COLUMN = {"kind": "column", "start": MONDAY, "days": 4, "schedule": WEEK}
KINDS = {
    "book": BOOK,
    "series": BOOK | {"volumes": [{}, {}, {}]},
    "diary": {"start": MONDAY, "days": 3, "schedule": WEEK},
    "sheet": SHEET,
    "term": SHEET | {"weeks": 2},
    "post": COLUMN,
    "herald": COLUMN | {"editions": PAPERS},
}


class Killed(BaseException):
    pass


class Placed(NamedTuple):
    """A puzzle, where a build put it."""

    volume: int
    day: str | None
    pupil: str | None
    number: int
    givens: str


def read(path):
    return json.loads(path.read_bytes())


def manifests_in(folder):
    """The manifests of one printing, without the earlier ones that its folder holds."""
    paths = sorted(folder.rglob("puzzles.json"))
    hidden = {"earlier", ".unfinished"}
    return {path: read(path) for path in paths if not hidden & {*path.relative_to(folder).parts}}


def every_manifest():
    paths = Path().rglob("puzzles.json")
    return {path: read(path) for path in paths if ".unfinished" not in path.parts}


def placed_in(*manifests):
    return frozenset(
        Placed(
            manifest.get("volume") or 1,
            entry.get("date") or manifest.get("date"),
            entry.get("student"),
            entry["number"],
            entry["givens"],
        )
        for manifest in manifests
        for entry in manifest["puzzles"]
    )


def printing_in(folder):
    return placed_in(*manifests_in(folder).values())


def givens_of(printing):
    return {each.givens for each in printing}


def appears_on(edition, day):
    return edition != "twice" or date.fromisoformat(day).weekday() in (0, 3)


class Publication:
    """What its user knows of one."""

    def __init__(self, name, settings):
        self.name, self.settings, self.folder = name, settings, Path("output", name)
        self.owner = name
        self.is_column = settings.get("kind") == "column"
        self.printings = {}  # by the number that `history` gave
        self.configs = {}  # the settings that gave each printing
        self.issues = {}  # a column as it stands, by day
        self.months = {}  # a column's last settings and folder, by first day

    @property
    def config(self):
        return f"{self.name}.yaml"

    @property
    def printing(self):
        return printing_in(self.folder)

    @property
    def days(self):
        return [str(self.settings["start"] + timedelta(at)) for at in range(self.settings["days"])]


class Life:
    def __init__(self, cli, monkeypatch, set_today, seed):
        self.cli, self.monkeypatch, self.set_today = cli, monkeypatch, set_today
        self.random, self.serial = Random(seed), count(1)
        self.today, self.log, self.done = MONDAY - timedelta(2), [], Counter()
        self.places, self.isbns = {}, {}  # of each puzzle and ISBN that was ever printed
        self.files = {}  # for each edition of each printing, the contents that its files have had
        self.users_own, self.rejected = set(), set()
        self.has_lost_ledger = False
        set_today(self.today)
        drawn = Random(seed)
        monkeypatch.setattr("publisher.building.options.new_seed", lambda: drawn.randrange(10**9))
        Path("press.yaml").write_text("name: the press\ncommercial: true\n")
        common = {"seed": 1} if seed % 2 else {}
        names = [*self.random.sample(list(KINDS)[:5], 3), "post", "herald"]
        self.publications = [
            Publication(name, deepcopy(KINDS[name]) | common | {"title": name}) for name in names
        ]
        for publication in self.publications:
            self.give_isbns(publication)

    def step(self):
        publication = self.random.choice(self.publications)
        acts = self.acts_for(publication) if publication.configs else [self.build]
        act = self.random.choice(acts)
        self.log.append(f"# {act.__name__} {publication.name}, on {self.today}")
        self.done[act.__name__] += 1
        act(publication)
        self.check_files()

    def acts_for(self, publication):
        settings = publication.settings
        acts = [self.retitle, self.fresh, self.replace, self.restore, self.restore, self.kill]
        acts += [self.copy_config, self.copy_folder, self.move, self.delete, self.scribble]
        acts += [self.lose_ledger, self.change_editions]
        if publication.is_column:
            acts += [self.next_month] * 3 + [self.earlier_month, self.renumber]
            acts += [self.change_holidays, self.change_schedule, self.let_days_pass] * 2
            return [*acts, self.change_days]
        if "start" in settings:
            acts += [self.change_start] * 2
        if "students" in settings:
            acts += [self.change_pupils] * 2
        if "weeks" in settings:
            acts += [self.change_weeks]
        if "printer" in settings:
            acts += [self.change_volumes] * 3 + [self.take_an_isbn] * 2
        return acts + ([self.change_count] if "puzzles" in settings else [self.change_schedule])

    # Commands

    def run(self, *arguments):
        self.log.append(shlex.join(["publisher", *map(str, arguments)]))
        ran = self.cli(*arguments)
        self.log += re.findall(r"^(?:Error|Warning).*", ran.err, re.M)
        return ran

    def attempt(self, publication, *options):
        """Builds. One that stops must have left its folder as it was."""
        text, before = json.dumps(publication.settings, default=str), publication.printing
        Path(publication.config).write_text(text, encoding="utf-8")
        self.log.append("  " + text.replace(json.dumps(section()), "easy"))
        ran = self.run(
            "build", publication.config, "--out", publication.folder, "--jobs", 1, *options
        )
        assert ran.status == 0 or publication.printing == before
        return ran

    def build(self, publication, *options):
        ran = self.attempt(publication, *options)
        assert ran.status == 0, ran.err
        return self.check_build(publication, options)

    def build_the_same(self, publication):
        before = publication.printing
        assert self.build(publication) == before

    def history(self, publication):
        """The number of the current printing, and the folder of each."""
        ran = self.cli("history", publication.config, "--out", publication.folder)
        rows = re.findall(r"^ +(\d+)  (.*)\n +(.*)", ran.out, re.M)
        (current,) = (int(number) for number, words, _ in rows if "(current)" in words)
        return current, {int(number): Path(folder) for number, _, folder in rows}

    def verify(self, publication):
        ran = self.run("verify", publication.folder, "--jobs", 1)
        assert ran.status == 0, ran.err

    # What must always hold

    def check_build(self, publication, options=()):
        manifests, printing = manifests_in(publication.folder), publication.printing
        for each in printing:
            place = publication.owner, each.day or each.volume
            assert self.places.setdefault(each.givens, place) == place
        assert len(givens_of(printing)) == len(printing)
        assert not self.rejected & givens_of(printing)
        listed = set(manifests)
        for path, manifest in manifests.items():
            if isbn := manifest.get("isbn"):
                book = publication.owner, manifest.get("volume") or 1
                assert self.isbns.setdefault(isbn, book) == book
            files = self.files.setdefault((manifest.get("edition"), placed_in(manifest)), set())
            files |= {(name, (path.parent / name).read_bytes()) for name in manifest["files"]}
            listed |= {path.parent / name for name in manifest["files"]}
        found = {path for path in publication.folder.rglob("*") if path.is_file()}
        assert {path for path in found if "earlier" not in path.parts} == listed
        number, _ = self.history(publication)
        assert publication.printings.setdefault(number, printing) == printing
        if "--restore" not in options:
            publication.configs[printing] = deepcopy(publication.settings)
        if publication.is_column:
            self.check_column(publication, list(manifests.values()), options)
        return printing

    def check_column(self, publication, manifests, options):
        first, last = manifests[0]["dates"]
        old, new = publication.issues, {each.day: each for each in placed_in(*manifests)}
        if "--restore" not in options:
            self.check_nothing_moved(publication, new, options)
        gone = {day for day in old if first <= day <= last}
        # Days to come are given up when a month is made shorter.
        was, _ = publication.months.get(first, ({"days": 0}, None))
        end = str(date.fromisoformat(first) + timedelta(was["days"]))
        gone |= {day for day in old if last < day < end and day >= str(self.today)}
        publication.issues = {day: old[day] for day in old.keys() - gone} | new
        settings = publication.configs[publication.printing]
        publication.months[first] = deepcopy(settings), publication.folder
        for manifest in manifests:
            edition = manifest.get("edition")
            before = [day for day in publication.issues if day < first and appears_on(edition, day)]
            answered = manifest.get("previous") or {}
            if before:
                assert answered.get("givens") == publication.issues[max(before)].givens
            elif answered:  # its month was deleted, and then the ledger was lost
                assert self.has_lost_ledger
                assert self.places[answered["givens"]][0] == publication.owner
            for entry, following in pairwise(manifest["puzzles"]):
                assert entry["answer"]["file"] == following["printed"]["file"]

    def check_nothing_moved(self, publication, new, options):
        old = publication.issues
        for day in publication.days:
            if day in old and day < str(self.today) and day not in options:
                assert day in new and new[day].givens == old[day].givens, f"{day} has run"
            if day in old and day in new and "--renumber" not in options:
                assert new[day].number == old[day].number, f"{day} was renumbered"
        taken = {
            each.number for day, each in old.items() if day in new or day not in publication.days
        }
        assert not taken & {new[day].number for day in new.keys() - old.keys()} or (
            "--renumber" in options
        )

    def whole_printings(self):
        whole = set()
        for path, manifest in every_manifest().items():
            key = manifest.get("edition"), placed_in(manifest)
            paths = {name: path.parent / name for name in manifest["files"]}
            if all(
                file.is_file() and (name, file.read_bytes()) in self.files.get(key, ())
                for name, file in paths.items()
            ):
                whole.add(key)
        return whole

    def check_files(self):
        assert not self.files.keys() - self.whole_printings()
        assert self.users_own <= {path.read_bytes() for path in Path().rglob("*.pdf")}

    # What users do to anything

    def retitle(self, publication):
        settings = publication.settings
        if publication.is_column:  # its title is its name, unless it has a series
            settings.setdefault("series", settings["title"])
        settings["title"] = f"{publication.name} {next(self.serial)}"
        self.build_the_same(publication)

    def fresh(self, publication):
        known = set(self.places)
        for each in self.build(publication, "--fresh"):
            has_run = publication.is_column and each.day < str(self.today)
            assert has_run or each.givens not in known

    def replace(self, publication):
        before, settings = publication.printing, publication.settings
        chosen = self.random.choice(sorted(before, key=str))
        if chosen.pupil:
            week = f"week-{chosen.volume:02}/" if "weeks" in settings else ""
            name = f"{week}{chosen.pupil}/{chosen.number}"
        else:
            name = chosen.day or f"{chosen.volume}/" * ("volumes" in settings) + str(chosen.number)
        self.rejected.add(chosen.givens)
        assert before - self.build(publication, "--replace", name) == {chosen}

    def restore(self, publication):
        number, printing = self.random.choice(sorted(publication.printings.items()))
        present, then = publication.settings, deepcopy(publication.configs[printing])
        self.rejected -= givens_of(printing)
        ran = self.attempt(publication, "--restore", number)
        if ran.status and self.has_lost_ledger:  # only the ledger had that printing's config
            assert "Put that back" in ran.err
            publication.settings = then
            ran = self.attempt(publication, "--restore", number)
        assert ran.status == 0, ran.err
        assert publication.printing == printing
        self.check_build(publication, ["--restore"])
        self.check_files()
        publication.settings = self.random.choice([present, then])
        if publication.settings is then:
            self.build_the_same(publication)
        else:
            self.build(publication)

    def kill(self, publication):
        left, replace = iter(range(self.random.randrange(12))), Path.replace

        def move_or_die(path, target):
            if next(left, None) is None:
                self.log.append("Killed")
                raise Killed
            return replace(path, target)

        with self.monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(Path, "replace", move_or_die)
            self.attempt(publication, "--fresh")
        self.build(publication)
        self.verify(publication)

    def copy_config(self, publication):
        copy = Publication(f"copy-{next(self.serial)}", deepcopy(publication.settings))
        if copy.is_column:
            copy.settings["credit"] = copy.name
            assert "another column" in self.attempt(copy).err
            copy.settings.pop("series", None)
        copy.settings["title"] = copy.name
        if "printer" in copy.settings:
            assert "This ISBN is already" in self.attempt(copy).err
            self.give_isbns(copy)
        self.build(copy)
        if len(self.publications) < 7:
            self.publications.append(copy)

    def copy_folder(self, publication):
        """Where the build stops to ask what the copy is, either answer is given."""
        before, name = publication.printing, f"copied-{next(self.serial)}"
        publication.folder = Path(shutil.copytree(publication.folder, name))
        if (ran := self.attempt(publication)).status:
            same, new = (words_of(line) for line in re.findall("run: publisher (.*)", ran.err))
            if self.random.random() < 0.5:
                assert "--fresh" in new
                publication.owner, publication.printings = name, {}
                self.give_isbns(publication)
                self.build(publication, "--fresh")
                return
            assert self.run(*same).status == 0
        assert self.check_build(publication) == before

    def move(self, publication):
        old, new = publication.folder, Path(f"moved-{next(self.serial)}")
        publication.folder = old.rename(new)
        for first, (settings, folder) in publication.months.items():
            publication.months[first] = settings, new if folder == old else folder
        self.build_the_same(publication)

    def delete(self, publication):
        before = publication.printing
        shutil.rmtree(publication.folder)
        self.files = {key: self.files[key] for key in self.whole_printings()}
        self.users_own &= {path.read_bytes() for path in Path().rglob("*.pdf")}
        assert self.build(publication) == before

    def scribble(self, publication):
        path, manifest = self.random.choice(sorted(manifests_in(publication.folder).items()))
        name = self.random.choice([name for name in manifest["files"] if name.endswith(".pdf")])
        (path.parent / name).write_bytes(mine := f"edit {next(self.serial)}".encode())
        self.users_own.add(mine)
        self.files[manifest.get("edition"), placed_in(manifest)].add((name, mine))
        self.random.choice([self.build_the_same, self.fresh])(publication)

    def lose_ledger(self, publication):
        """It is made again from the folders, perhaps after a build has found it missing."""
        LEDGER.unlink()
        self.has_lost_ledger = True
        if self.random.random() < 0.5:
            before = publication.printing
            assert "ledger add" in self.attempt(publication).err
            assert publication.printing == before
            for path, manifest in manifests_in(publication.folder).items():
                files = self.files[manifest.get("edition"), placed_in(manifest)]
                files |= {(name, (path.parent / name).read_bytes()) for name in manifest["files"]}
        ran = self.run("ledger", "add", LEDGER, ".")
        assert ran.status == 0, ran.err
        self.forget_what_was_deleted()
        for each in self.publications:
            if each.configs:
                folders = self.history(each)[1].items()
                found = {number: printing_in(path) for number, path in folders if path.is_dir()}
                on_disk = {*map(printing_in, each.folder.glob("earlier/printing-*"))}
                assert on_disk & {*each.printings.values()} <= {*found.values()}
                each.printings = {n: found[n] for n in found if found[n] in each.configs}
        self.build_the_same(publication)

    def forget_what_was_deleted(self):
        manifests = every_manifest().values()
        left = placed_in(*manifests)
        known = givens_of(left) | {m["previous"]["givens"] for m in manifests if m.get("previous")}
        self.places = {givens: place for givens, place in self.places.items() if givens in known}
        self.rejected &= {each["givens"] for m in manifests for each in m.get("rejected", ())}
        for each in self.publications:
            each.issues = {day: issue for day, issue in each.issues.items() if issue in left}
            starts = {m["dates"][0] for m in manifests if {*each.issues.values()} & placed_in(m)}
            each.months = {first: each.months[first] for first in each.months.keys() & starts}

    def change_editions(self, publication):
        settings = publication.settings
        if not settings.pop("editions", None):
            plain = {"letter": {}, "a4": {"page": {"size": "a4"}}}
            bound = BINDINGS if "printer" in settings else plain
            settings["editions"] = PAPERS if publication.is_column else bound
        self.build_the_same(publication)

    # To books and worksheets

    def new_isbn(self):
        digits = f"978030640{next(self.serial):03}"
        return digits + str(-sum(int(d) * (3 if at % 2 else 1) for at, d in enumerate(digits)) % 10)

    def books_of(self, publication):
        settings = publication.settings
        return settings.get("volumes", [settings]) if "printer" in settings else []

    def give_isbns(self, publication):
        for book in self.books_of(publication):
            book["isbn"] = self.new_isbn()

    def take_an_isbn(self, publication):
        book = self.random.choice(self.books_of(publication))
        built = (each for each in self.publications if each.configs)
        others = [other for each in built for other in self.books_of(each) if other is not book]
        if others:
            own, book["isbn"] = book["isbn"], self.random.choice(others)["isbn"]
            ran = self.attempt(publication)
            assert ran.status and "ISBN" in ran.err
            book["isbn"] = self.random.choice([own, self.new_isbn()])
        self.build_the_same(publication)

    def change_volumes(self, publication):
        before, settings = publication.printing, publication.settings
        volumes = settings.get("volumes")
        if not volumes:
            settings["volumes"] = [{"isbn": settings.pop("isbn")}, {"isbn": self.new_isbn()}]
        elif len(volumes) == 3:
            del volumes[1]
            if "volume" not in volumes[1]:
                assert self.attempt(publication).status
                volumes[1]["volume"] = 3
        elif self.random.random() < 0.5:
            volumes.append({"isbn": self.new_isbn()})
        else:
            settings["isbn"] = settings.pop("volumes")[0]["isbn"]
        after = self.build(publication)
        remaining = {each.volume for each in after}
        assert {each for each in before if each.volume in remaining} <= after

    def change_count(self, publication):
        before = givens_of(publication.printing)
        publication.settings["puzzles"] = [section(count=self.random.randint(1, 3))]
        after = givens_of(self.build(publication))
        assert before <= after or after <= before

    def change_start(self, publication):
        before, settings = publication.printing, publication.settings
        shift = timedelta(self.random.choice([-7, 7, 7, 14] if "students" in settings else [1, 7]))
        settings["start"] += shift
        self.build(publication)
        if self.random.random() < 0.4:
            settings["start"] -= shift
            assert self.build(publication) == before

    def change_pupils(self, publication):
        before, pupils = publication.printing, self.random.sample(PUPILS, self.random.randint(1, 3))
        publication.settings["students"] = pupils
        assert {each for each in before if each.pupil in pupils} <= self.build(publication)

    def change_weeks(self, publication):
        before = publication.printing
        weeks = publication.settings["weeks"] = self.random.randint(1, 3)
        assert {each for each in before if each.volume <= weeks} <= self.build(publication)

    # To columns

    def let_days_pass(self, publication):
        self.today += timedelta(self.random.randint(1, 3))
        self.set_today(self.today)
        self.random.choice([self.build_the_same, self.fresh, self.change_schedule])(publication)

    def change_schedule(self, publication):
        before, day = publication.printing, self.random.choice(publication.days)
        schedule = publication.settings["schedule"]
        weekday = WEEKDAYS[date.fromisoformat(day).weekday()]
        schedule[weekday] = section("beginner" if schedule[weekday] == section() else "easy")
        assert {each for each in before if each.day != day} <= self.build(publication)

    def change_holidays(self, publication):
        """Mondays and Thursdays are left, so that every edition has an issue."""
        day = self.random.choice([day for day in publication.days if not appears_on("twice", day)])
        if day < str(self.today):  # naming a day that has run does take it out
            return
        before, settings = publication.printing, publication.settings
        if holidays := sorted({*settings.pop("holidays", ())} ^ {day}):
            settings["holidays"] = holidays
        assert {each for each in before if each.day != day} <= self.build(publication)

    def change_days(self, publication):
        if publication.days[0] == max(publication.months):
            publication.settings["days"] = self.random.randint(4, 6)
        self.build(publication)

    def next_month(self, publication):
        last, _ = publication.months[max(publication.months)]
        publication.settings["start"] = last["start"] + timedelta(last["days"])
        if self.random.random() < 0.5:
            publication.folder = Path("output", f"{publication.name}-{next(self.serial)}")
        self.build(publication)

    def earlier_month(self, publication):
        first = self.random.choice(sorted(publication.months))
        settings, publication.folder = deepcopy(publication.months[first])
        publication.settings = settings
        before = dict(publication.issues)
        assert all(before.get(each.day, each) == each for each in self.build(publication))

    def renumber(self, publication):
        before, after = publication.printing, self.build(publication, "--renumber")
        assert givens_of(after) == givens_of(before)
        numbers = [each.number for each in sorted(after)]
        earlier = [day for day in publication.issues if day < publication.days[0]]
        first = publication.issues[max(earlier)].number + 1 if earlier else numbers[0]
        assert numbers == list(range(first, first + len(numbers)))


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(seed, marks=[pytest.mark.thorough] * (seed > 1))
        for seed in range(int(os.environ.get("LIFETIMES", 4)))
    ],
)
@pytest.mark.thorough
def test_nothing_is_lost_repeated_or_renumbered(cli, monkeypatch, today, seed):
    life = Life(cli, monkeypatch, today, seed)
    try:
        for _ in range(STEPS):
            life.step()
        for publication in life.publications:
            if publication.configs:
                life.verify(publication)
    finally:
        print(*life.log, sep="\n")
    assert len(life.done) >= 10
