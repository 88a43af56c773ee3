import pytest
from msgspec.structs import replace

from game.engine.clues import Weapon
from game.engine.seats import Guest
from game.paths import ASSETS
from game.storage.cast import CastError, load_cast

SHIPPED = (ASSETS / "names.toml").read_text(encoding="utf-8")
USUAL = load_cast(ASSETS / "names.toml")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "names.toml"


def refusal(path, over=None):
    with pytest.raises(CastError) as caught:
        load_cast(path, over)
    lines = str(caught.value).splitlines()
    assert all(line.startswith(f"{path}: ") for line in lines)
    return [line.removeprefix(f"{path}: ") for line in lines]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman"])
def test_a_family_can_rename_a_guest_in_any_editor(path, encoding):
    edited = SHIPPED.replace(' = "Miss Wren"', '\xa0= " Tante\xa0 Zoë "').replace("\n", "\r\n")
    path.write_bytes(edited.encode(encoding))
    assert load_cast(path).guests[Guest.WREN].name == "Tante Zoë"


def test_a_file_that_names_some_keeps_the_rest(path):
    path.write_text('Host = "{0} %s"\n[Guests]\nkato = { name = "Dad" }\n[weapons]\nfire_poker = "Mop"')
    assert load_cast(path, USUAL) == replace(
        USUAL,
        host="{0} %s",
        guests=USUAL.guests | {Guest.KATO: replace(USUAL.guests[Guest.KATO], name="Dad")},
        weapons=USUAL.weapons | {Weapon.FIRE_POKER: "Mop"},
    )


def test_two_names_may_change_places(path):
    path.write_text(f'host = "{USUAL.victim}"\nvictim = "{USUAL.host}"')
    assert load_cast(path, USUAL) == replace(USUAL, host=USUAL.victim, victim=USUAL.host)


@pytest.mark.parametrize("over", [None, USUAL])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Stauf"', '"Stauf', 'a quote (") is missing'),
        ('"Stauf"', "Stauf", "put quotes"),
        ('"Stauf"', "“Stauf”", "not curly"),
        ('"Miss Wren"', '"Gran”', "not curly"),
        ('"Miss Wren",', '"Gran"', "a comma is missing"),
        ('"Stauf"', '"Joe "Boss" Lee"', 'type \\" for a quote'),
        ('"Stauf"', '"\xa0"', "host is blank"),
        ('"Stauf"', "7", "needs one name"),
        ('"Stauf"', f'"{"S" * 25}"', "room for 24"),
        ('"Stauf"', r'"St\u0000auf"', "control character"),
        ('"Stauf"', '"St\0auf"', "control character"),
        ('"Stauf"', r'"Up\down"', "backslash"),
        ('"Mister Kato"', '"miss  WREN"', "also the name of wren"),
        ('host = "Stauf"', 'hots = "Stauf"', "“hots” is not known here"),
        ("victim =", "host =", "given already"),
        ("victim =", "HOST =", "given already"),
        ("format = 1", "format = 2", "only format = 1"),
        ("kato =", "cato =", "one of wren, tarn"),
        ('calling = "inventor"', 'job = "inventor"', "one of name, full_name, calling"),
        ("flatiron =", "host =", "belongs at the top"),
        ('"inventor" }', '"inventor"', "closing }"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(path, old, new, cause, over):
    path.write_text(SHIPPED.replace(old, new), encoding="utf-8")
    (mistake,) = refusal(path, over)
    line = SHIPPED.partition(old)[0].count("\n") + 1
    assert mistake.startswith(f"Line {line}: ")
    assert cause in mistake


def test_all_mistakes_are_given_at_once(path):
    lines = ["host = Joe", 'victim = ""', "[guests]", 'wren = "Gran"', "tarn = { name = “Pa” }"]
    path.write_text("\n".join([*lines, "[guests.quill]", 'name = "Lady Ashby"']), encoding="utf-8")
    assert [mistake[:6] for mistake in refusal(path, USUAL)] == [f"Line {line}" for line in (1, 2, 4, 5, 7)]


def test_a_file_that_stands_alone_must_name_everything(path):
    path.write_text(SHIPPED.replace("flatiron =", "#").replace(', calling = "medium"', ""), encoding="utf-8")
    assert refusal(path) == ["it has no name for vesper calling, flatiron."]


def test_a_very_long_file_is_not_searched_for_mistakes(path):
    path.write_text("".join(f"key{number} = 1\n" for number in range(2000)))
    assert refusal(path) == ["it has more than 1000 lines, so it cannot be a names file."]


def test_a_missing_file_is_named(path):
    assert refusal(path)[0].startswith("cannot be read")
