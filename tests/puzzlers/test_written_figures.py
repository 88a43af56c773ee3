import json

import pytest

from game.engine.figure import Figure, Line, Patch, PicturedChoice, Sprite, Words
from game.puzzlers.check import as_json, faults
from game.puzzlers.decks import OwnCards, key, own_key
from game.puzzlers.drawing import CREAM, GOLD, INK, medal
from game.puzzlers.toml_packs import read_toml_pack
from game.puzzlers.written_figures import FigureError, read_figure
from tests.support.puzzlers.cards import card

WALL = "backdrop curios/parlour\n"
CAT, OWL = (read_figure(f"{WALL}picture curios/{name} 300,170 200") for name in ("cat", "owl"))


@pytest.fixture
def pack(tmp_path):
    def pack(**fields):
        usual = {"title": "Cats", "kind": "picture", "level": "child", "question": "Which?", "answers": ["A"]}
        lines = [f"{name} = {json.dumps(value)}" for name, value in (usual | fields).items()]
        (file := tmp_path / "pack.toml").write_text("\n".join(["format = 1", "[[puzzler]]", *lines]))
        return read_toml_pack(file)

    return pack


@pytest.mark.parametrize(
    ("line", "marks"),
    [
        ("picture curios/cat 1,2 3,4 50", [Sprite("curios/cat.png", x, x + 1, 50, 50) for x in (1, 3)]),
        ("picture parlour/fox 1,2 100", [Sprite("parlour/fox.png", 1, 2, 80, 100)]),
        (
            "picture curios/cat 5x6 mirrored 1,2 opacity=0.5 turn=-90",
            [Sprite("curios/cat.png", 1, 2, 5, 6, -90, True, 0.5)],
        ),
        ('words "3,4 or 5" 1,2 10 cream width=90 lines=2', [Words("3,4 or 5", 1, 2, 90, 28, 10, CREAM)]),
        ("medal 7 1,2", medal("7", 1, 2)),
        ("line 0,0 9,0 9,9 closed gold 2", [Line(((0, 0), (9, 0), (9, 9), (0, 0)), GOLD, 2)]),
        ("patch 0,0 9,0 9,9 #0102ff", [Patch(((0, 0), (9, 0), (9, 9)), (1, 2, 255))]),
        ("box 5,5 4x2 opacity=0.5", [Patch(((3, 4), (7, 4), (7, 6), (3, 6)), INK, 0.5)]),
        ("box 5,5 2 edge=1", [Line(((4, 4), (6, 4), (6, 6), (4, 6), (4, 4)), INK, 1)]),
        ("  # A note\n\n", []),
    ],
)
def test_each_instruction_makes_its_marks(line, marks):
    assert read_figure(WALL + line) == Figure("curios/parlour.jpg", tuple(marks))


def test_an_oval_is_round_and_a_curve_passes_through_its_places():
    oval, curve = read_figure(WALL + "oval 100,100 80\nline 0,0 50,90 100,0 curved").marks
    assert {round(abs(complex(x - 100, y - 100))) for x, y in oval.points} == {40}
    assert {(0, 0), (50, 90), (100, 0)} < set(curve.points)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("# Nothing", "starts with its one `backdrop`"),
        ("medal A 1,2", "starts with its one `backdrop`"),
        (WALL + WALL, "line 2 .* starts with its one `backdrop`"),
        ("backdrop curios/parlour height=500", "from 100 to 380"),
        (
            "backdrop curios/parlour height=200\nmedal A 5,201",
            "5,201 is outside the figure, which ends at 960,200",
        ),
        (WALL + "medal A -1,5", "-1,5 is outside"),
        (WALL + "picture curios/kat 1,2 3", "line 2 .*no picture “curios/kat”"),
        (WALL + "picture ../pictures/curios/cat 1,2 3", "inside assets/pictures"),
        (WALL + "picture /curios/cat 1,2 3", "inside assets/pictures"),
        (WALL + "picture curios/cat.png 1,2 3", "with no ending"),
        (WALL + "picture curios/cat 1,2", "needs one size"),
        (WALL + "picture curios/cat 1,2 3 4", "needs one size"),
        (WALL + "picture curios/cat 1,2 9000", "too large or too small"),
        (WALL + "picture curios/cat 1,2 3 opacity=2", "too large or too small"),
        (WALL + "picture curios/cat 1,2 3 mirored", "“mirored” means nothing"),
        (WALL + "line 1,2", "2 or more places"),
        (WALL + "words", "some text must follow"),
        (WALL + "circle 1,2 3", "one of picture, words"),
        (WALL + "box 2" + " 1,1" * 601, "600 marks at most"),
    ],
)
def test_a_mistake_names_its_cause(text, fault):
    with pytest.raises(FigureError, match=fault):
        read_figure(text)


def test_an_answer_figure_adds_to_the_figure_unless_it_has_a_backdrop(pack):
    figure = WALL + "medal A 1,2\nchoice A 1,2 3x4"
    (added,) = pack(figure=figure, answer_figure="medal B 5,6", choices=["A", "B"]).puzzlers
    (fresh,) = pack(figure=figure, answer_figure=WALL + "medal B 5,6", choices=["A", "B"]).puzzlers
    assert added.figure.pictured == (PicturedChoice("A", 1, 2, 3, 4),)
    assert added.answer_figure.marks == (*added.figure.marks, *fresh.answer_figure.marks)
    assert fresh.answer_figure.marks == tuple(medal("B", 5, 6))


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        (
            {"answer_figure": WALL + "oval"},
            "Puzzler 1 ('Cats'): in `answer_figure`, line 2 (“oval”): it needs",
        ),
        (
            {"figure": WALL + "choice C 1,2 3", "choices": ["A", "B"]},
            "the choice “C”, which it does not offer",
        ),
        ({"figure": WALL, "question": "?" * 151}, "151 characters, and the card holds 150"),
        ({"figure": "backdrop curios/parlour height=340", "question": "?" * 191}, "the card holds 190"),
        ({"figure": WALL, "choices": ["A", "B" * 25]}, "to stand in one row"),
        ({"figure": WALL, "photograph": "gran.jpg"}, "a photograph and a figure"),
    ],
)
def test_a_pack_reports_a_faulty_figure(pack, fields, fault):
    (mistake,) = pack(**fields).mistakes
    assert fault in mistake


def test_cards_that_differ_only_in_their_figures_are_different_cards():
    cards = [card(), card(title="Cat", figure=CAT), card(title="Owl", figure=OWL)]
    assert len(set(map(key, cards))) == len(set(map(own_key, cards))) == len(OwnCards(cards).by_key) == 3
    assert faults(cards) == []
    assert faults([cards[1], card(figure=CAT)]) == ["'Wax Works': has the same question as 'Cat'"]


def test_a_card_with_no_figure_keeps_the_key_that_profiles_hold():
    assert (key(card()), own_key(card())) == ("09d65ac7e1", "3c805ef0fbe3")


def test_json_holds_the_figure():
    assert json.loads(as_json([card(figure=CAT)]))[0]["figure"]["marks"][0]["name"] == "curios/cat.png"
