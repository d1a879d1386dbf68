"""Years of use in a few seconds: seeded walks through all that users do to their publications.

After each step no puzzle is in two publications, none has gone without a word, and none of the
user's files is lost.
"""

import json
import os
import re
import shlex
import shutil
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

KINDS = {
    "book": "page: {{size: a6}}\npuzzles: [{{size: 6, difficulty: easy, count: {size}}}]",
    "pair": (
        "editions: {{a: {{}}, b: {{}}}}\npuzzles: [{{size: 6, difficulty: easy, count: {size}}}]"
    ),
    "class": (
        "kind: worksheet\nstudents: {size}\npuzzles: [{{size: 6, difficulty: easy, count: 1}}]"
    ),
    "paper": "kind: column\nseries: Paper\nstart: {start}\ndays: {size}",
}
SAYS_SO = "Warning|Replaced|the last build's puzzles"


class Killed(BaseException):
    pass


class Life:
    def __init__(self, cli, monkeypatch, seed):
        self.cli, self.monkeypatch, self.random = cli, monkeypatch, Random(seed)
        self.state = {name: {"size": 2, "start": date(2027, 1, 4), "title": name} for name in KINDS}
        self.folders = {name: Path("output", name) for name in KINDS}
        self.seed = "seed: 1\n" if seed % 2 else ""
        self.users_own, self.rejected, self.steps, self.done = set(), set(), 0, Counter()
        self.drawn = (self.random.randrange(1, 10**9) for _ in range(10**6))
        monkeypatch.setattr("publisher.store.intent.new_seed", self.drawn.__next__)

    def step(self):
        self.steps += 1
        name = self.random.choice(list(KINDS))
        acts = [self.build, self.edit, self.move, self.copy, self.delete, self.fresh, self.replace]
        acts += [self.kill, self.restore, self.scribble]
        act = self.random.choice(acts) if self.manifests(self.folders[name]) else self.build
        self.done[act.__name__] += 1
        act(name)
        self.check()

    def manifests(self, top=Path()):
        paths = (path for path in top.rglob("puzzles.json") if ".unfinished" not in path.parts)
        return [json.loads(path.read_text()) for path in sorted(paths)]

    def puzzles(self, name):
        return {
            each["givens"]
            for found in self.manifests(self.folders[name])
            for each in found["puzzles"]
        }

    def check(self):
        owners = {}
        for manifest in self.manifests():
            for each in manifest["puzzles"]:
                owner = each.get("date") or manifest["id"]
                assert owners.setdefault(each["givens"], owner) == owner
        assert self.users_own <= {path.read_bytes() for path in Path().rglob("*.pdf")}

    def build(self, name, *options):
        """Where the build stops to ask, one of the commands that it gives is chosen."""
        state, before = self.state[name], self.puzzles(name)
        text = f"title: {state['title']}\nledger: l\n{self.seed}{KINDS[name].format(**state)}"
        Path(f"{name}.yaml").write_text(text)
        ran = self.cli("build", f"{name}.yaml", "--out", self.folders[name], "--jobs", 1, *options)
        said = ran.out + ran.err
        if ran.status:
            assert self.puzzles(name) == before or "killed" in said
            offered = re.findall(r"run: publisher (build .*)", ran.err.partition("Error")[2])
            assert offered, ran.err
            ran = self.cli(*shlex.split(self.random.choice(offered)))
            assert ran.status == 0, ran.err
            said += ran.out + ran.err
            self.done["asked"] += 1
        assert before <= self.puzzles(name) or re.search(SAYS_SO, said)
        assert not self.rejected & self.puzzles(name)
        return said

    def edit(self, name):
        state, before = self.state[name], self.puzzles(name)
        key = self.random.choice(
            ["size", "title", "start"] if name == "paper" else ["size", "title"]
        )
        changes = {
            "size": self.random.randint(1, 3),
            "title": f"{name} {self.steps}",
            "start": state["start"] + timedelta(7),
        }
        self.build(name)
        before, old = self.puzzles(name), dict(state)
        state[key] = changes[key]
        self.build(name)
        if key == "title" or (key == "size" and state["size"] >= old["size"]):
            assert before <= self.puzzles(name)

    def move(self, name):
        self.build(name)
        before = self.puzzles(name)
        self.folders[name] = self.folders[name].rename(f"moved-{self.steps}")
        self.build(name)
        assert self.puzzles(name) == before

    def copy(self, name):
        self.folders[name] = Path(shutil.copytree(self.folders[name], f"copy-{self.steps}"))
        self.build(name)

    def delete(self, name):
        self.build(name)
        before = self.puzzles(name)
        self.users_own -= {path.read_bytes() for path in self.folders[name].rglob("*.pdf")}
        shutil.rmtree(self.folders[name])
        said = self.build(name)
        assert self.puzzles(name) == before or "is now in" in said

    def fresh(self, name):
        before = self.puzzles(name)
        self.build(name, "--fresh")
        assert not before & self.puzzles(name)

    def replace(self, name):
        self.build(name)
        entry, before = self.manifests(self.folders[name])[0]["puzzles"][0], self.puzzles(name)
        self.rejected.add(entry["givens"])
        self.build(name, "--replace", entry.get("date") or entry.get("sheet") or entry["number"])
        assert before - self.puzzles(name) == {entry["givens"]}

    def kill(self, name):
        self.build(name)
        left, replace = iter(range(self.random.randrange(8))), Path.replace

        def move_or_die(path, target):
            if next(left, None) is None:
                raise Killed
            return replace(path, target)

        with self.monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(Path, "replace", move_or_die)
            self.build(name, "--fresh")
        self.check()
        self.build(name)
        assert self.cli("verify", self.folders[name]).status == 0

    def restore(self, _):
        Path("l").unlink()
        assert self.cli("ledger", "add", "l", ".").status == 0
        self.rejected = {
            each["givens"] for found in self.manifests() for each in found.get("rejected", ())
        }

    def scribble(self, name):
        path = self.random.choice(sorted(self.folders[name].rglob("*.pdf")))
        self.users_own.discard(path.read_bytes())
        path.write_bytes(mine := f"edited at step {self.steps}".encode())
        self.users_own.add(mine)
        self.build(name)


@pytest.mark.parametrize("seed", range(int(os.environ.get("LIFETIMES", 4))))
def test_nothing_is_lost_or_repeated(cli, monkeypatch, seed):
    life = Life(cli, monkeypatch, seed)
    for _ in range(40):
        life.step()
    assert len(life.done) >= 8
