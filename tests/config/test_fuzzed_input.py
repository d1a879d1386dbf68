"""Damaged words, notes, shapes, prices and sizes give a value or a clear error."""

import io
import random
from contextlib import suppress

import pytest
from openpyxl import Workbook
from PIL import Image, ImageDraw

from publisher.base.errors import Invalid, Place, PublisherError
from publisher.config.values.answer_day import parse_answer_day
from publisher.config.values.countries import parse_country
from publisher.config.values.edition_statement import parse_edition
from publisher.config.values.lines import typed_lines
from publisher.config.values.money import check_sign, parse_price
from publisher.config.values.sides import parse_sides
from publisher.config.values.spans import parse_span
from publisher.config.yaml.nodes import parse_yaml, text_at
from publisher.outlines.masks import mask_of
from publisher.outlines.setting import parse_shape
from publisher.words.reading import lists_in

PIECES = [
    *",;:\t\n\"'#.-*|=[]{}/x09 é²٣ß\u0301\u2028：",
    *("\n\n", "1. ", "Word", "Clue", "Title", "Week 2", "---", "```", ",,", "Notes", "sep=;\n"),
]
LISTS = [
    "Pets:\n1. cat\n2. dog\n\nFruit\n=====\napple, pear, plum",
    "Pets\ncat: It purrs\ndog - It barks\n\nFruit\nfig: It has seeds",
    "Title,Word,Clue\nPets,cat,It purrs\n,dog,It barks\nFruit,fig,It has seeds",
    "Pets,,Fruit,\nWord,Clue,Word,Clue\ncat,It purrs,fig,Soft",
    ",Pets,Fruit\n1,cat,apple\n2,dog,pear\n3,,plum",
]
NESTED = ["{Pets: [cat, dog], Fruit: 'fig, pear'}", "[{word: a, clue: b}, [c, d], {words: [e]}]"]
NOTES = ['Text,Author\n"Go, now",Ann\nStay,', "Notes\n1. One.\n2. Two, too."]


def mutated(text, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randint(0, len(text))
        piece = chance.choice([chance.choice(PIECES), ""])
        text = text[:at] + piece + text[at + chance.choice([0, 0, 1, 1, 4, 12]) :]
    return text


def saved(folder, name, data):
    (folder / name).write_bytes(data)
    return text_at(name, Place(str(folder / "book.yaml")))


def table(text, chance, folder):
    return saved(folder, chance.choice(["a.txt", "a.csv"]), mutated(text, chance).encode())


def words(chance, folder):
    lists_in(table(chance.choice(LISTS), chance, folder), chance.random() < 0.5, "en")


def nested_words(chance, folder):
    given = parse_yaml(f"words: {mutated(chance.choice(NESTED), chance)}", str(folder / "b"), [])
    lists_in(given.get("words", given), chance.random() < 0.5, "en")


def workbooks(chance, folder):
    workbook, stream = Workbook(), io.BytesIO()
    for line in mutated(chance.choice(LISTS + NOTES), chance).split("\n"):
        workbook.active.append(line.split(","))
    workbook.save(stream)
    data = bytearray(stream.getvalue())
    if chance.random() < 0.2:
        data[chance.randrange(len(data))] ^= 255
    given = saved(folder, "a.xlsx", data)
    with suppress(PublisherError, Invalid):
        list(typed_lines(given))
    lists_in(given, chance.random() < 0.5, "en")


def notes(chance, folder):
    list(typed_lines(table(chance.choice(NOTES), chance, folder)))


def shapes(chance, folder):
    typed = chance.choice([".##.\n####\n.##.", "##./###/.##", "A", "80", "star"])
    mask_of(
        parse_shape(mutated(typed, chance), Place(str(folder / "b"))), 12, chance.randint(1, 14)
    )


def pictures(chance, folder):
    size = [chance.choice([1, 3, 40, 900]) for _ in range(2)]
    image = Image.new(chance.choice(["L", "RGBA"]), size, chance.choice(["white", 0]))
    for _ in range(chance.randint(0, 3)):
        (x, y), side = map(chance.randrange, size), chance.choice([0, 0, 2, 300])
        ImageDraw.Draw(image).rectangle((x, y, x + side, y + side), "gray")
    image.save(folder / "a.png")
    mask_of(parse_shape("a.png", Place(str(folder / "b"))), 15, 15)


def values(chance, folder):
    parse, typed = chance.choice(
        [
            (lambda text: check_sign(parse_price(text), "DE"), "7,99 €"),
            (lambda text: parse_sides(text, 5, 30), "15 x 20"),
            (parse_span, "24-26 Dec 2027"),
            (parse_span, "2027-12-24 to 2028-01-02"),
            (parse_answer_day, "7 days"),
            (parse_edition, "2nd"),
            (parse_country, "en-GB"),
        ]
    )
    parse(mutated(typed, chance))


ROUNDS = {
    words: 150,
    nested_words: 150,
    workbooks: 8,
    notes: 100,
    shapes: 40,
    pictures: 3,
    values: 500,
}


@pytest.mark.parametrize("read", ROUNDS)
def test_damaged_input_gives_a_value_or_a_clear_error(read, tmp_path):
    accepted = 0
    for seed in range(ROUNDS[read]):
        with suppress(PublisherError, Invalid):
            read(random.Random(seed), tmp_path)
            accepted += 1
    assert accepted


def test_a_picture_of_specks_is_refused(tmp_path):
    image = Image.new("L", (720, 720), "white")
    ImageDraw.Draw(image).point([(5, 5), (714, 714)], "black")
    image.save(tmp_path / "a.png")
    with pytest.raises(Invalid, match="only specks"):
        parse_shape(str(tmp_path / "a.png"))
