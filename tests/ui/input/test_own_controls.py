import random
from itertools import chain
from string import ascii_uppercase, digits

from game.engine.seats import MOST_SEATS, Guest
from game.ui.input.bindings import KEY_JOBS, Bindings
from game.ui.input.events import Typed
from game.ui.input.own_controls import PadClaims, guest_keys, keys_struck


def test_every_seat_has_two_keys_that_do_nothing_else_however_the_keys_are_chosen():
    rng = random.Random(1)
    for count in [*range(len(KEY_JOBS)), *[len(KEY_JOBS)] * 50]:
        chosen = zip(rng.sample([*KEY_JOBS], count), rng.sample(ascii_uppercase + digits, count), strict=True)
        bindings = Bindings(dict(chosen))
        keys = set(chain(*guest_keys(bindings)))
        assert (len(keys), keys & set(bindings.keys.values())) == (2 * MOST_SEATS, set())


def test_a_key_counts_by_its_place_on_another_keyboard_and_only_once_if_held():
    assert (keys_struck(Typed("ч", also="x")), keys_struck(Typed("x", held=True))) == (["Ч", "X"], [])


def test_a_guest_has_one_pad_and_a_pad_has_one_guest():
    claims = PadClaims()
    claims.toggle(Guest.WREN)
    claims.toggle(Guest.TARN)
    assert (claims.guest, claims.has_pad(Guest.WREN)) == (Guest.TARN, False)
    claims.latest = 1
    claims.toggle(Guest.TARN)
    claims.latest = 0
    assert (claims.guest, claims.has_pad(Guest.TARN)) == (None, True)
