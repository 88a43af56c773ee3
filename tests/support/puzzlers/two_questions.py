"""One small quiz, to be written in many shapes."""

HIVE, TUNE = "Which of these lives in a hive?", "Which of these plays a tune?"
ANIMALS, THINGS = "Mole,Bee,Trout,Owl", "Kettle,Ladder,Flute,Pillow"
BOTH = [(HIVE, ("Bee",), tuple(ANIMALS.split(","))), (TUNE, ("Flute",), tuple(THINGS.split(",")))]


def cards(pack):
    return [(card.question, card.answers, card.choices) for card in pack.puzzlers]


def keyed(headings, hive, tune):
    return f"{headings}\n{HIVE},{ANIMALS},{hive}\n{TUNE},{THINGS},{tune}\n"
