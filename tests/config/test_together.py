"""`together`: how it is read, and which puzzles it puts on each page."""

import pytest

from publisher.base.errors import InputError
from publisher.config.reading import config_from_text
from publisher.layout.spots import spots_of

COLUMN = "kind: column\nstart: 2027-01-04\ndays: 3\n"
MAZE = "{type: maze, difficulty: easy}"


def pages_in(orders):
    """Return each shared page as the words for its members, such as `easy 0` or `ad.png`."""
    spots = spots_of(orders)

    def name(member):
        if not isinstance(member, int):
            return member.text or member.file
        return f"{spots[member].section.difficulty} {spots[member].turn}"

    return [list(map(name, page.members)) for page in orders.shared_pages()]


@pytest.fixture
def orders_of(tmp_path):
    def read(text, volume=0):
        settings = config_from_text(text, tmp_path).volumes[volume].settings
        return settings.orders(None, lambda _: None)

    return read


def test_members_are_dealt_in_turn_and_numbered_in_reading_order(orders_of):
    orders = orders_of(
        "puzzles:\n- medium: 1\n- together: [{easy: 2}, {text: Hi}, hard, ad.png]\n"
        "  count: 2\n  title: Mixed\n- expert: 1"
    )
    assert [section.count for section in orders.sections] == [1, 4, 2, 1]
    assert pages_in(orders) == [
        ["easy 0", "easy 1", "Hi", "hard 0", "ad.png"],
        ["easy 2", "easy 3", "Hi", "hard 1", "ad.png"],
    ]
    assert [(page.title, page.puzzles) for page in orders.shared_pages()] == [
        ("Mixed", [1, 2, 3]),
        ("Mixed", [4, 5, 6]),
    ]


def test_interleaving_moves_whole_pages(orders_of):
    orders = orders_of(
        "interleave: true\npuzzles:\n- {together: [easy, hard], count: 2}\n- medium: 2"
    )
    grades = [spot.section.difficulty for spot in spots_of(orders)]
    assert grades == ["easy", "hard", "medium"] * 2
    assert [page.puzzles for page in orders.shared_pages()] == [[0, 1], [3, 4]]


@pytest.mark.parametrize("share", ["none", "level"])
def test_each_pupil_has_the_pages_at_their_own_level_and_size(orders_of, share):
    orders = orders_of(
        f"kind: worksheet\nshare: {share}\nstudents: [Ada, {{Ben: {{level: harder, size: 6}}}}]\n"
        "puzzles: {together: [easy, easy], count: 2}"
    )
    places = [place for order in orders.puzzles for place in order.places]
    found = [
        (page.sheet.student.name, [places[orders.mixed[at]][0].difficulty for at in page.puzzles])
        for page in orders.shared_pages()
    ]
    assert found == [("Ada", ["easy"] * 2)] * 2 + [("Ben", ["medium"] * 2)] * 2
    assert len(set(places)) == 8


def test_a_volume_or_a_week_has_its_own_pages(orders_of):
    for start in ("volumes:", "kind: worksheet\nweeks:"):
        text = (
            f"{start} [{{}}, {{puzzles: {{together: [hard, ad.png]}}}}]\n"
            "puzzles: {together: [easy, medium]}"
        )
        assert pages_in(orders_of(text)) == [["easy 0", "medium 0"]]
        assert pages_in(orders_of(text, 1)) == [["hard 0", "ad.png"]]


def test_a_schedule_gives_its_page_to_each_day_that_it_does_not_name(orders_of):
    orders = orders_of(
        COLUMN + "schedule:\n  together: [easy, {text: Hi}, hard]\n  width: 8in\n"
        "  tue: [ad.png, medium]\n  2027-01-06: expert"
    )
    assert pages_in(orders) == [["easy 0", "Hi", "hard 0"], ["ad.png", "medium 0"], ["expert 0"]]
    assert [section.width for section in orders.sections] == [576, 576, None, None]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("puzzles:\n- together: [{easy: 9}]", 2, "how many of it each page has"),
        ("puzzles:\n- together: [{text: Hi}]", 2, "This page has no puzzle"),
        ("puzzles:\n- together:\n  count: 3", 2, "This page has no puzzle"),
        ("puzzles:\n- together: easy", 2, "takes a list of puzzles"),
        ("puzzles:\n- togther: [easy]", 2, "Did you mean together?"),
        ("puzzles:\n- together: [easy]\n  size: 6", 3, "give it to each puzzle"),
        ("puzzles:\n- together: [easy, {together: [hard]}]", 2, "cannot hold another"),
        ("puzzles:\n- together:\n  - easy\n  - text:", 4, "This panel is empty"),
        ("puzzles:\n- together:\n  - easy\n  - {text: a, file: b.png}", 4, "either text or"),
        ("puzzles:\n- together:\n  - easy\n  - file: mine.sdm", 4, "is not a picture"),
        ("puzzles:\n- together:\n  - {type: maze}", 3, "how hard"),
        ("puzzles:\n- together:\n  - {difficulty: easy, puzzles_per_page: 2}", 3, "shared page"),
        ("puzzles:\n- together: [easy" + ", a.png" * 5 + "]", 2, "at most 4 panels"),
        ("puzzles:\n- easy: 1\n- text: Hi", 3, "needs a page to share"),
        ("puzzles:\n- {difficulty: easy, count: 1, larger: yes}", 2, "shares a page"),
        ("puzzles: {together: [{easy: 2}], count: 60000}", 1, "over the limit"),
        ("together: [easy, hard]", 1, "belongs under puzzles"),
        ("start: 2027-01-04\ndays: 3\nschedule: {together: [easy]}", 3, "dated book has no"),
        (COLUMN + "schedule: {monday: [" + "easy, " * 9 + "]}", 4, "at most 8 puzzles"),
        (COLUMN + "schedule: {monday: [ad.png]}", 4, "no puzzle"),
        (COLUMN + f"schedule: {{together: [{MAZE}], count: 2}}", 4, "A day has one page"),
    ],
)
def test_a_mistake_is_reported_once_at_its_line(text, line, words, tmp_path):
    with pytest.raises(InputError) as caught:
        config_from_text(text, tmp_path)
    (problem,) = caught.value.problems
    assert words in f"{problem.cause} {problem.fix}"
    assert problem.place.line == line
