"""An award as it is seen: a rosette in its guest's colour, with a badge in the middle."""

from game.engine.seats import Guest
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.widgets.ornaments import emblem
from game.ui.widgets.spreading import keeps_shape

ROSETTE_SHAPE = 300 / 420

_AWARDS_OF = {
    "curios/bat": ("flying-visit", "not-afraid"),
    "curios/cat": ("quick-to-pounce", "innocent-face"),
    "curios/crown": ("unshakeable", "pacesetter"),
    "curios/key": ("great-escape", "cracked-it"),
    "curios/moon": ("forty-winks",),
    "curios/owl": ("terror-of-puzzlers", "thinking-cap"),
    "curios/teddy": ("firm-friend", "good-neighbour"),
    "die/11-23.webp": ("high-roller",),
    "die/7-23.webp": ("fine-roll",),
    "midnight/gifts/ashby": ("chandler",),
    "midnight/gifts/tarn": ("friend-in-need",),
    "midnight/gifts/vesper": ("spellbound",),
    "midnight/misdeeds/cake": ("second-helpings",),
    "midnight/misdeeds/ghost": ("boo",),
    "midnight/objects/basket": ("rummager",),
    "midnight/objects/broom": ("ghost-shooer",),
    "midnight/objects/fishing-rod": ("inquiring-mind",),
    "midnight/objects/handbell": ("yes-yes-yes",),
    "midnight/objects/ladder": ("comeback",),
    "midnight/objects/lantern": ("trailblazer", "steady-nerves"),
    "midnight/objects/teapot": ("many-heads", "good-company"),
    "midnight/objects/trumpet": ("boldest-challenge", "hard-act"),
    "midnight/objects/umbrella": ("not-today",),
    "midnight/signs/lock": ("sealed-lips",),
    "midnight/traces/diary": ("grand-theory",),
    "midnight/traces/footprints": ("worn-slippers", "first-on-the-scene"),
    "midnight/traces/keyhole": ("sharp-eyes", "foot-in-the-door"),
    "midnight/traces/parrot": ("one-more-thing", "early-bird"),
    "midnight/traces/smudge": ("caught-red-handed",),
    "midnight/traces/whisper": ("took-a-hint",),
    "ornaments/candle-lit": ("both-ends", "getting-warm"),
    "ornaments/cards": ("poker-face",),
    "ornaments/hourglass": ("eleventh-hour", "second-thoughts"),
    "ornaments/magnifier": ("master-detective",),
    "parlour/ghost": ("longest-haunting", "lovely-in-white"),
    "parlour/potion": ("abracadabra",),
    "playroom/ball": ("bounced-back",),
    "playroom/boot": ("seven-league-boots",),
    "playroom/engine": ("hot-streak",),
    "playroom/flower": ("fresh-as-a-daisy",),
    "playroom/heart": ("better-together",),
    "playroom/mouse": ("by-a-whisker",),
    "playroom/snail": ("scenic-route",),
    "props/case-file": ("two-out-of-three",),
    "storybook/chest": ("no-stone-unturned",),
    "storybook/dog": ("bloodhound",),
    "storybook/flag": ("had-a-go",),
    "storybook/glasses": ("good-judge",),
    "storybook/hat": ("up-a-sleeve",),
    "storybook/present": ("generous",),
    "storybook/spoon": ("magpie",),
    "storybook/stool": ("own-chair",),
    "storybook/sun": ("not-guilty",),
    "toys/knight-black": ("nimble-fingers",),
    "toys/star": ("star-witness",),
}
BADGES = {key: name if "." in name else f"{name}.png" for name, keys in _AWARDS_OF.items() for key in keys}


@keeps_shape
def rosette(canvas: Canvas, box: Box, guest: Guest, key: str) -> None:
    """As large as fits. An award that this version does not know has its guest's emblem."""
    width = min(box.width, box.height * ROSETTE_SHAPE)
    whole = Box.around(box.centre, width, width / ROSETTE_SHAPE)
    canvas.picture(f"rosettes/{guest.value}.webp", whole)
    canvas.picture(BADGES.get(key, emblem(guest)), Box.around(whole.strip(0, width).centre, width * 0.38))
