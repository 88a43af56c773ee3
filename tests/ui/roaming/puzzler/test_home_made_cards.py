"""A family's cards on the table: many and long choices, long answers, and photographs."""

import pytest
from msgspec.structs import replace

from game.content.packs import Packs
from game.engine.roaming import actions as do
from game.storage.folders import home_folder
from game.table.log import AnswerShown
from game.ui.render.photographs import Photograph
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.text import theme
from game.ui.widgets.card_face import CARD, draw_card
from tests.support.gallery.home_made import CHOICES, FULLEST, HINTED, HINTS, QUESTION, TYPED, WHO, WHY, show
from tests.support.photographs import photograph
from tests.support.ui.layout import HD, LARGEST, STARK, USUAL, layout_faults
from tests.support.ui.legibility import Proof
from tests.support.ui.one_device import PadAlone
from tests.support.ui.tables import Tour


@pytest.fixture
def file(tmp_path):
    return photograph(tmp_path / "it.jpg")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "size"), [(2, (60, 80)), (3, (80, 60)), (4, (80, 60)), (5, (600, 10)), (6, (60, 80))]
)
def test_the_fullest_card_is_whole_and_unsquashed(driver, tmp_path, count, size):
    tour = Tour().arrive(replace(FULLEST, choices=CHOICES[:count])).do(*HINTED)
    show(driver, tour, photograph(tmp_path / "it.jpg", size)).wait(1)
    for proof in (look.at(driver.screen) for look in (USUAL, LARGEST, STARK)):
        ours = {QUESTION, *(HINTS[-1:] if proof.large_text else HINTS), *CHOICES[:count]}
        assert ours <= {writing.text for writing in proof.writings}
        assert layout_faults(proof) == []
        assert [writing.text for writing, share in proof.squashed if share < 1 and writing.text in ours] == []


@pytest.mark.parametrize("orientation", [1, 6])
def test_a_photograph_keeps_its_shape(driver, tmp_path, orientation):
    show(driver, Tour().arrive(WHO), photograph(tmp_path / "it.jpg", orientation=orientation)).wait(1)
    proof = LARGEST.at(driver.screen)
    [frame] = [proof.rect(control.box) for control in proof.controls if control.key == "photograph"]
    [shown] = [
        one.rect for one in proof.layers if frame.contains(one.rect) and one.picture.get_alpha() is None
    ]
    assert shown.width / shown.height == pytest.approx(4 / 3 if orientation == 1 else 3 / 4, abs=0.01)
    assert shown.height > HD[1] / 3


def test_the_keyboard_reaches_the_sixth_choice_and_every_right_one_is_marked_and_logged(driver, file):
    show(driver, Tour().arrive(replace(FULLEST, answers=CHOICES[4:])), file).tab_to("choice-5", "answer")
    driver.wait(2)
    assert driver.view.puzzler.right_try.text == CHOICES[5]
    marked = {one.text for one in driver.app.canvas.writings if one.inks == (theme.CREAM,)}
    assert marked & set(CHOICES) == set(CHOICES[4:])
    [logged] = [entry.event for entry in driver.context.table.story if isinstance(entry.event, AnswerShown)]
    assert logged.answer == " / ".join(CHOICES[4:])


def test_an_answer_of_eighty_characters_is_typed_judged_and_shown(driver, file):
    assert len(CHOICES[0]) == 80
    show(driver, Tour().arrive(TYPED), file).wait(1)
    driver.type(CHOICES[0])
    driver.click("answer")
    driver.wait(2)
    assert driver.view.puzzler.right_try.text == CHOICES[0]
    assert f"“{CHOICES[0]}”" in driver.text
    assert layout_faults(LARGEST.at(driver.screen)) == []


def test_an_enlarged_photograph_stops_no_clock_and_escape_puts_it_back(driver, file):
    show(driver, Tour(time_limit=120).arrive(WHO), file).tab_to("photograph")
    before = driver.screen.seconds_left
    driver.wait(3)
    assert not driver.offers("answer")
    assert driver.screen.seconds_left < before
    driver.escape()
    assert driver.shows(PuzzlerScreen)
    assert driver.screen.focus.key == "typing"


def test_a_card_whose_photograph_will_not_decode_is_swapped(driver, tmp_path):
    file = photograph(tmp_path / "it.png")
    file.write_bytes(file.read_bytes()[:45])
    show(driver, Tour().arrive(WHO), file).wait(1)
    assert driver.view.puzzler.question != WHO.question


def test_after_a_try_a_lost_photograph_is_owned_up_to(driver):
    show(driver, Tour().arrive(WHO).do(do.Answer("Mum")), None).wait(1)
    assert "The photograph cannot be shown." in driver.text


def test_a_saved_game_shows_its_photograph_after_the_pack_has_gone(driver, monkeypatch):
    file = photograph(home_folder() / "packs" / "it.jpg")
    driver.ui.change_setup(own_share=100)
    with monkeypatch.context() as patch:
        patch.setattr(Packs, "puzzlers", lambda packs, off, on_progress: (WHO,))
        driver.open(Tour().arrive()).click("swap", "yes")
    driver.ui.user_content.pack_copies.copying.join()
    file.unlink()
    later = driver.next_evening().resume()
    later.context.photograph.wait()
    later.wait(1)
    assert later.context.photograph.picture.size == (80, 60)
    assert later.offers("photograph")


def test_a_menu_sets_a_card_just_as_a_game_does(driver, file):
    def placed(proof):
        return {
            (one.text, tuple(one.rect))
            for one in proof.writings
            if CARD.holds(proof.point_at(one.rect.center))
        }

    show(driver, Tour().arrive(FULLEST).do(*HINTED), file).wait(1)
    draw_card(proof := Proof(HD, None, 100), CARD, FULLEST, Photograph(file), hints=3, pick=print)
    assert {QUESTION, *CHOICES, *HINTS} <= {text for text, _ in placed(proof)}
    assert placed(proof) <= placed(USUAL.at(driver.screen))


@pytest.mark.slow
@pytest.mark.parametrize("card", [replace(FULLEST, answers=CHOICES[5:]), TYPED], ids=["chosen", "typed"])
def test_a_gamepad_alone_gives_a_long_answer(driver, file, card):
    show(driver, Tour().arrive(card), file).wait(1)
    pad = PadAlone(driver.app)
    pad.click("photograph", "photograph")
    if card.choices:
        pad.click("choice-5")
    else:
        pad.click("typing")
        pad.type(card.answers[0])
    pad.click("answer")
    assert driver.view.puzzler.right_try.text == card.answers[0]


@pytest.mark.parametrize("right", [1, 2])
def test_a_card_says_if_any_of_several_choices_will_do(driver, file, right):
    show(driver, Tour().arrive(replace(FULLEST, answers=CHOICES[:right])), file).wait(1)
    assert ("2 choices are right. Any one of them will do." in driver.text) == (right == 2)


@pytest.mark.parametrize("right", [1, 2])
@pytest.mark.parametrize("gives_up", [False, True])
def test_a_card_with_one_wrong_choice_promises_a_steal_only_if_it_is_given_up(driver, right, gives_up):
    card = replace(WHO, answers=CHOICES[:right], choices=CHOICES[: right + 1], photograph="")
    driver.open(Tour().arrive(card)).wait(1)
    assert ("No Steal" in driver.text, "Who May Steal" in driver.text) == (True, False)
    driver.click(*(["pass"] if gives_up else [f"choice-{right}", "answer"]))
    driver.wait(1)
    assert ("Who May Steal" in driver.text, driver.shows(PuzzlerScreen)) == (gives_up, gives_up)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 60), (60, 80), (160, 90)])
@pytest.mark.parametrize("question", [HINTS[0], QUESTION], ids=["brief", "longest"])
def test_a_photograph_costs_the_question_no_size_on_either_side(driver, tmp_path, size, question):
    def letters():
        driver.wait(2)
        return next(one.size for one in USUAL.at(driver.screen).writings if one.text == question)

    card = replace(WHO, question=question, explanation=WHY)
    driver.open(Tour().arrive(replace(card, photograph="")))
    usual = letters()
    show(driver, Tour().arrive(card), photograph(tmp_path / "it.jpg", size))
    front = letters()
    driver.type("Gran")
    driver.click("answer")
    assert (front, letters()) == (usual, usual)
