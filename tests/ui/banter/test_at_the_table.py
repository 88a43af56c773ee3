"""The guests' faces, bubbles and warning on the real screens."""

import pytest

from game.engine.seats import Guest
from game.engine.spells import Spell
from game.ui.banter import close_call
from game.ui.banter.cameos import CROWN
from game.ui.banter.reactions import BanterTopic
from game.ui.play.ensemble import Ensemble
from game.ui.render import pictures
from game.ui.widgets.expressions import Expression
from game.ui.widgets.ornaments import expression_picture
from tests.support.gallery import banter as scenes
from tests.support.gallery.banter import on_show, until_said
from tests.support.ui.driver import open_driver
from tests.support.ui.tables import Case, Tour, with_bots

pytestmark = pytest.mark.slow


def drawn(driver, name, scaled=pictures.stretched):
    small = [layer.picture for layer in driver.app.canvas.layers if 16 < layer.picture.height < 200]
    upright = [picture for picture in small if picture.width <= picture.height]
    return sum(picture is scaled(name, picture.size) for picture in upright)


def test_a_face_comes_to_the_side_panel_and_goes_again(driver):
    scenes.SCENES["hexed"](driver)
    face = expression_picture(Guest.QUILL, Expression.DISMAYED)
    assert drawn(driver, face) == 1
    driver.wait(5)
    assert (drawn(driver, face), on_show(driver)) == (0, {})


@pytest.mark.parametrize(("scene", "topic"), [("robbed", BanterTopic.ROBBED), ("named", BanterTopic.NAMED)])
@pytest.mark.parametrize("text_size", [100, 200])
def test_a_bubble_hides_no_words_and_no_control(driver, scene, topic, text_size):
    driver.ui.change_settings(text_size=text_size)
    scenes.SCENES[scene](driver)
    canvas, bare = driver.app.canvas, driver.app.renderer.blank(driver.app.canvas.size, driver.screen.focus)
    driver.screen.draw(bare)
    bubbles = [layer for layer in canvas.layers[len(bare.layers) :] if layer.picture.width > 100]
    painted = [layer.picture.get_bounding_rect().move(layer.x, layer.y) for layer in bubbles]
    needed = [*(one.rect for one in bare.writings), *(bare.rect(one.box) for one in bare.controls)]
    assert len(painted) == len(on_show(driver)) > 0
    assert [rect for rect in painted if rect.inflate(0, -canvas.pixels(40)).collidelistall(needed)] == []


def test_a_guest_waits_for_the_host_and_then_has_his_place(driver):
    driver.open(scenes.accusing())
    driver.ui.remark("I do so love an accusation before supper.")
    driver.wait(4)
    assert (on_show(driver), bool(driver.ui.aside.text)) == ({}, True)
    until_said(driver, BanterTopic.ACCUSED)
    assert (driver.screen.age < 6, driver.ui.aside.text) == (True, "")


def test_without_remarks_the_guests_only_make_faces(driver):
    driver.ui.change_settings(remarks=False)
    driver.open(scenes.stolen()).wait(1)
    banter = driver.context.ensemble.banter
    assert (banter.utterances, len(banter.faces)) == ([], 2)


def test_a_complaint_is_read_aloud_once_under_the_players_name(driver):
    heard = []
    driver.ui.voice.listeners.append(heard.append)
    driver.ui.change_settings(read_aloud="everybody")
    scenes.SCENES["robbed"](driver)
    line = on_show(driver)[BanterTopic.ROBBED].text
    driver.wait(5)
    assert [text for text in heard if line in text] == [f"Wilhelmina Woods: {line}"]


def test_the_warning_comes_once_takes_no_press_and_leaves_a_crown(driver):
    heard = []
    driver.ui.voice.listeners.append(heard.append)
    driver.ui.change_settings(read_aloud="everybody")
    scenes.SCENES["close"](driver)
    assert driver.offers("roll")
    driver.wait(close_call.SECONDS + 1)
    driver.click("roll")
    driver.until(lambda: driver.offers("go"))
    assert (driver.context.ensemble.calls, drawn(driver, CROWN, pictures.stretched)) == ([], 1)
    assert sum("Close to winning: Wilhelmina Woods!" in text for text in heard) == 1


def test_nobody_is_crowned_once_everybody_is_close(driver):
    tour = Tour(2)
    del tour[0].pile[2:], tour[1].pile[1:]
    ensemble = driver.open(tour.draw(Spell.DISCARD)).context.ensemble
    assert ensemble.crowned == [Guest.TARN]
    driver.click("obey")
    driver.until(lambda: ensemble.calls)
    assert (ensemble.calls[0].heading, ensemble.crowned) == ("Neck and neck!", [])


def test_a_game_that_is_taken_up_again_has_its_crowns_and_no_new_warning(driver):
    driver.open(scenes.crowned()).wait(0.2)
    ensemble = driver.context.ensemble
    assert (ensemble.calls, ensemble.crowned) == ([], [Guest.WREN, Guest.ASHBY])
    assert "Close to winning: Grandma Margaret!" in driver.screen.standings()


@pytest.mark.parametrize("table", [Tour, Case])
def test_the_computer_players_take_not_a_frame_longer_for_it(table, monkeypatch):
    def screens():
        with open_driver() as driver:
            driver.open(table(with_bots(0, 1, 2)))
            shown, said = [], set()
            for _ in range(60):
                driver.app.clock.sleep(0.2)
                driver.app.step()
                shown.append(type(driver.screen))
                said.update(on_show(driver))
            return shown, said

    chatty, said = screens()
    monkeypatch.setattr(Ensemble, "hear", lambda *_: None)
    assert said
    assert screens() == (chatty, set())
