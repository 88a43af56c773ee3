"""The shapes that real quiz sheets have: each is read rightly, or is a doubt that says why."""

import json

import pygame
import pytest

from game.cli import main
from game.engine.puzzler import Level
from tests.support.puzzlers.sheets import CASES, read, workbook
from tests.support.puzzlers.two_questions import ANIMALS, BOTH, HIVE, THINGS, TUNE, cards, keyed

QUIZZES = CASES.with_name("quiz-sheets")
EXPECTED = json.loads((QUIZZES / "expected.json").read_text(encoding="utf-8"))
NO_NUMBER = "its answer “{}” is not the number of one of its choices, as in the other rows"


def listing(cut, hive="Bee", tune="Flute"):
    rows = [[HIVE, cut(ANIMALS.split(",")), hive], [TUNE, cut(THINGS.split(",")), tune]]
    return [["question", "options", "answer"], *rows]


def lettered(choices):
    return [f"{letter}) {choice}" for letter, choice in zip("ABCD", choices, strict=True)]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_gives_its_cards(name, capsys):
    assert main(["check", str(QUIZZES / name), "--json"]) == 0
    got = [(one["question"], one["answers"], one["choices"]) for one in json.loads(capsys.readouterr().out)]
    assert got == [(one["question"], [one["answer"]], one["choices"] or []) for one in EXPECTED[name]]


@pytest.mark.parametrize(
    "sheet",
    [
        keyed("Question,1,2,3,4,Answer", 2, 3),
        keyed("Question,0,1,2,3,Answer", 1, 2),
        keyed("Question,A,B,C,D,Oplossing", "b", "c"),
        keyed("Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct Answer", "Bee", "flute."),
        keyed("Question,Answer A,Answer B,Answer C,Answer D,Answer", "(b)", "C."),
        keyed("Question,Answer,Answer,Answer,Answer,Correct", "2.0", "\N{FULLWIDTH DIGIT THREE}"),
        keyed("Question,Answers,,,,Correct answer", 2, 3),
        keyed("Question,Options,,,,Answer", "B) Bee", "C) Flute"),
        keyed("questionText,optionA,optionB,optionC,optionD,correctOption", "optionB", "optionC"),
        keyed("question,opa,opb,opc,opd,ans", "Option 2", "Option 3"),
        keyed("prompt,answer_a,answer_b,answer_c,answer_d,key", "answer_b", "answer_c"),
        keyed("Item,Choice 1,Choice 2,Choice 3,Choice 4,Answer key", "B", "C"),
        keyed("Question,North,South,East,West,Answer", "Bee", "Flute"),
        keyed("Question,W,X,Y,Z,Answer", "B", "C"),
        keyed("Question,Alternative 1,Alternative 2,Alternative 3,Alternative 4,Answer", 2, 3),
        keyed("Frage,Antwort A,Antwort B,Antwort C,Antwort D,Lösung", "B", "C"),
        keyed("Frage,Antwort 1,Antwort 2,Antwort 3,Antwort 4,Richtige Antwort(en)", 2, 3),
        keyed("Pregunta,Opción 1,Opción 2,Opción 3,Opción 4,Respuesta correcta", 2, 3),
        keyed("Question,Réponse 1,Réponse 2,Réponse 3,Réponse 4,Bonne réponse", 2, 3),
        keyed("Question,Choix A,Choix B,Choix C,Choix D,Réponse", "B", "C"),
        keyed("Domanda,Uno,Due,Tre,Quattro,Giusta", "B", "C"),
        keyed("Question,A,B,C,D,Answer,Solution", "B,They buzz", "C,It is blown"),
        keyed("Question,A,B,C,D,Correct letter,Correct answer", "B,Bee", "C,Flute"),
        keyed("Question,A,B,C,D,Correct A,Correct B,Correct C,Correct D", ",1,,", "0,0,1,0"),
        keyed("", "B", "C"),
        keyed("Our quiz", 2, 3),
        keyed("", "Bee", "Flute"),
        keyed("", "20,2", "30,3"),
        f"1,{HIVE},B,{ANIMALS}\n2,{TUNE},C,{THINGS}",
        listing("|".join, 2, 3),
        listing("\n".join),
        listing("; ".join, "B", "C"),
        listing(", ".join),
        listing(json.dumps),
        listing(lambda choices: repr(choices).replace(",", "")),
        listing(lambda choices: " || ".join(lettered(choices)).replace(")", "->"), "b", "c"),
        keyed("Question,Options,,,,Answer\n,A,B,C,D,", "B", "C"),
        listing(repr, "b", "c"),
        listing(lambda choices: " ".join(lettered(choices)), "B", "C"),
        listing(lambda choices: "|".join(lettered(choices))),
    ],
    ids=lambda sheet: str(sheet)[:70],
)
def test_choices_and_their_key_are_found_under_any_headings(tmp_path, sheet):
    pack = read(tmp_path, sheet)
    assert (cards(pack), pack.mistakes) == (BOTH, ())
    assert not any(card.shuffle for card in pack.puzzlers)


@pytest.mark.parametrize(
    "headings",
    [
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3",
        "question,correct_answer,distractor1,distractor2,distractor3",
        "Question,Right,Wrong,Wrong,Wrong",
        "Question,Correct answer,Incorrect answers,,",
        "Question,Correct answer,Option 2,Option 3,Option 4",
        "Frage,Richtige Antwort,Falsche Antwort 1,Falsche Antwort 2,Falsche Antwort 3",
        "Pregunta,Respuesta correcta,Incorrecta 1,Incorrecta 2,Incorrecta 3",
        "Question,Bonne réponse,Mauvaise réponse 1,Mauvaise réponse 2,Mauvaise réponse 3",
    ],
)
def test_wrong_answers_beside_the_right_one_are_choices_to_shuffle(tmp_path, headings):
    pack = read(tmp_path, f"{headings}\n{HIVE},Bee,Mole,Trout,Owl\n{TUNE},Flute,Kettle,,Pillow")
    assert cards(pack) == [
        (HIVE, ("Bee",), ("Bee", "Mole", "Trout", "Owl")),
        (TUNE, ("Flute",), ("Flute", "Kettle", "Pillow")),
    ]
    assert all(card.shuffle for card in pack.puzzlers)


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        (f"Question,A,B,C,D\n{HIVE},{ANIMALS}", "no column says which of the choices in B, C, D and E"),
        (keyed("Question,A,B,C,D,Points", 2, 3), "no column says which"),
        (keyed("Question,A,B,C,D,Oplossing", 2, 3), "column F may say which choice is right"),
        (keyed("Question,A,B,C,D,Answer", "x2", "x3"), "right ones or wrong"),
        (keyed("Question,A,B,C,D,Correct,Answer", "A,B", "A,C"), "columns F and G differ"),
        (keyed("Question,A,B,C,D,Correct index", 1, 2), "from 0 or from 1"),
        (keyed("Question,A,B,C,D,Correct", 0, 4) + "Who?,a,b,c,d,2", "from 0 or from 1"),
        (keyed("Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct", "?", "?"), "right ones or wrong"),
        (
            keyed("Question,Answer 1 - max 9,Answer 2 - max 9,,,Correct answer", 7, 8),
            "right ones or wrong",
        ),
        (listing(repr, 1, 2), "from 0 or from 1"),
        (f"Question,Answer 1,Answer 2,Answer 3\n{HIVE},Mole,Bee,Owl", "right ones or wrong"),
        ("Question,Correct answer,Answer 2,Answer 3\nWho hums?,Bee,Mole,Owl", "right ones or wrong"),
        ("Question,Answer,Correct answer\nWho hums?,Mole,Bee", "right ones or wrong"),
        ("Question,Option 1,Option 2,Option 3,Answer\n1+1?,2,1,3,2\n2+1?,1,3,2,3", "itself or its place"),
        ("Question,A,B,C,Answer\nA vowel?,B,A,C,A\nAfter A?,C,A,B,B", "itself or its place"),
        (f"Question,Answer,Correct\n{HIVE},Mole,no\n{HIVE},Bee,yes", "a row of its own"),
        (f"{HIVE},{ANIMALS}\n{TUNE},{THINGS}", "right ones or wrong"),
        (f"1,{HIVE},{ANIMALS}\n2,{TUNE},{THINGS}", "right ones or wrong"),
        ("Two less one?,1,2,3,4,1\nOne and one?,2,4,3,5,1", "column F"),
        ("Domanda,Risposta\nChi russa?,Papà\nChi canta?,Mamma", "no column is headed as the answer"),
        ("Question,Notes\nWho snores?,Ask Gran", "no column holds the right answers"),
        ("Value,Clue,Answer\n$200,It hums,Bee\n$400,It digs,Mole", "no column is headed as the question"),
        ("Question,Answer 1 (correct),Answer 2\nWho hums?,Bee,Mole", "right ones or wrong"),
        ("Question,Answer 1,Answer 2\nWho hums?,Mole,*Bee", "right ones or wrong"),
        ("Question,True,False\nCows fly.,0,1\nSnow is cold.,x,", "hold ticks"),
        (f"Frage,Antwort,Falle,Leim,Finte\n{HIVE},Bee,Mole,Trout,Owl", "right ones or wrong"),
        ("Dear Gran, thank you\nWith love, from Ben", "may not be a quiz"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_what_could_be_read_two_ways_is_a_doubt_and_gives_no_card(tmp_path, sheet, why):
    pack = read(tmp_path, sheet)
    assert (pack.puzzlers, pack.mistakes) == ((), pack.doubts)
    assert why in "".join(pack.doubts)


@pytest.mark.parametrize(
    ("sheet", "answers"),
    [
        ("Question,Answer 1,Answer 2,Answer 3\nOur seat?,sofa,couch,settee", ("sofa", "couch", "settee")),
        ("Question,Answer 1,Answer 2,Points\nOur seat?,sofa,couch,1\nOur pet?,cat,puss,2", ("sofa", "couch")),
        ("Question,Correct answer,Other answers\nOur seat?,sofa,couch", ("sofa", "couch")),
        ("Question,Answer,Accepted answers\nOur seat?,sofa,couch", ("sofa", "couch")),
        (
            "Question,Answer,Respuesta,Pista,Picture,Feedback\nOur seat?,sofa,sofá,blando,a.jpg,Good",
            ("sofa",),
        ),
        ("Question,Answer,Wrong,Correct\nOur seat?,sofa,3,yes\nOur pet?,cat,1,no", ("sofa",)),
        ("Question,Answer,A,B\nOur seat?,sofa,1,0\nOur pet?,cat,0,1", ("sofa",)),
        ("Question,Answer,Alternative 1,Alternative 2\nOur seat?,sofa,couch,settee\nPet?,cat,a,b", ("sofa",)),
        ("Question,Answer,Ann,Ben\nOur seat?,sofa,sofa,chair\nOur pet?,cat,dog,cat", ("sofa",)),
        ('Question,Answer,Keywords\nOur seat?,sofa,"sofa, home, us"\nPet?,cat,"cat, us, fur"', ("sofa",)),
        ("Question,Answer\nSnails have shells.,True", ("True",)),
        ("Question,Answer,Answer 2,Answer 3,Answer 4\nWho?,Ann,Annie,Nan,A", ("Ann", "Annie", "Nan", "A")),
        (f"Question,Answer,1,2,3\n{HIVE},Bee,0,1,0", ("Bee",)),
        ("Q,A\nSecond letter?,B", ("B",)),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_familys_own_columns_take_no_new_meaning(tmp_path, sheet, answers):
    card = read(tmp_path, sheet).puzzlers[0]
    assert (card.answers, card.choices, card.hints, card.explanation, card.photograph) == (
        answers,
        (),
        (),
        "",
        "",
    )


@pytest.mark.parametrize("headings", ["Choices", "Option A,Option B,Option C"])
def test_under_our_own_headings_a_number_is_the_answer_itself(tmp_path, headings):
    sheet = "1+1?,2,2,1,3\n2+1?,3,1,3,2"
    sheet = "1+1?,2,2|1|3\n2+1?,3,1|3|2" if headings == "Choices" else sheet
    assert [card.answers for card in read(tmp_path, f"Question,Answer,{headings}\n{sheet}").puzzlers] == [
        ("2",),
        ("3",),
    ]


@pytest.mark.parametrize("number", ["1,000", "£2,500,000", "1,5 m"])
def test_a_lone_wrong_answer_is_not_cut_at_a_numbers_comma(tmp_path, number):
    (card,) = read(tmp_path, [["Question", "Answer", "Wrong answer"], ["How much?", "7", number]]).puzzlers
    assert card.choices == ("7", number)


def test_a_key_counts_from_zero_if_any_row_does(tmp_path):
    pack = read(tmp_path, keyed("Question,A,B,C,D,Answer", 1, 2) + "First?,a,b,c,d,0")
    assert cards(pack)[:2] == BOTH


@pytest.mark.parametrize("key", ['"2,4"', "2;4", "2.4", "2 and 4", '"B, D"', "BD", "Bee|Owl", '"Bee, Owl"'])
def test_several_choices_may_be_right(tmp_path, key):
    (card,) = read(tmp_path, f"Question,A,B,C,D,Correct\nWho flies?,{ANIMALS},{key}").puzzlers
    assert card.answers == ("Bee", "Owl")


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Who?,a,b,c,d,5", NO_NUMBER.format(5)),
        ("Who?,a,b,c,d,-1", NO_NUMBER.format(-1)),
        ("Who?,a,b,,d,3", NO_NUMBER.format(3)),
        ("Which?,B,A,C,D,A", NO_NUMBER.format("A")),
        ("Who?,,,,,2", "its answer “2” points to a choice, but it has none"),
        ('Who?,a,b,,,"1,2"', "all of its choices are right, so there is nothing to solve"),
        ("Total,,,,,15", "its answer “15” points to a choice, but it has none"),
        ("Who?,a,b,c,d,", "it has no answer"),
    ],
)
def test_a_row_whose_key_is_unlike_the_columns_is_named(tmp_path, row, fault):
    pack = read(tmp_path, keyed("Question,A,B,C,D,Correct", 2, 3) + row)
    assert (cards(pack), pack.mistakes) == (BOTH, (f"Row 4: {fault}.",))


def test_among_letters_an_answer_that_could_point_nowhere_is_the_choice_itself(tmp_path):
    rows = "Snails bark.,True,False,,,False\n7x8?,54,56,58,64,56\n"
    rows += "1+1?,2,1,3,4,2\nWho?,w,x,y,z,D\nHow?,w,x,y,z,A\n"
    pack = read(tmp_path, keyed("Question,A,B,C,D,Answer", "B", "C") + rows)
    assert [card.answers[0] for card in pack.puzzlers] == ["Bee", "Flute", "False", "56", "z", "w"]
    assert pack.mistakes[0].startswith("Row 6: its answer “2” is not the letter")


def test_a_comma_inside_a_listed_choice_cannot_move_the_key(tmp_path):
    pack = read(tmp_path, [*listing(", ".join, "B", "C"), ["Where?", "Paris, Texas, Rome, Oslo, Bern", "B"]])
    assert cards(pack) == BOTH
    assert "more commas" in pack.mistakes[0]


def test_a_sites_template_is_read_past_its_instructions_with_every_type_of_question(tmp_path):
    options = [f"Option {number}" for number in range(1, 6)]
    rows = [
        [
            "Question Text",
            "Question Type",
            *options,
            "Correct Answer",
            "Time in seconds",
            "Image Link",
            "Answer explanation",
        ],
        ["What to ask\n(required)", "Its type", "A choice\n(required)", *["(optional)"] * 4, "1 to 5"],
        [
            "Who hums?",
            "Multiple Choice",
            "Mole",
            None,
            "Bee",
            None,
            None,
            3,
            20,
            "https://a.example/b.png",
            "Wings.",
        ],
        ["Who flies?", "Checkbox", "Owl", "Mole", "Bee", None, None, "1,3", 20, None, "x" * 171],
        ["Snails have shells.", "Multiple Choice", True, False, None, None, None, 1],
        ["A baby sheep is a ___.", "Fill-in-the-Blank", "lamb", "lambkin"],
        ["Did you like it?", "Poll", "Yes", "No"],
    ]
    pack = read(tmp_path, workbook(rows))
    assert [(card.answers, card.choices, card.explanation) for card in pack.puzzlers] == [
        (("Bee",), ("Mole", "Bee"), "Wings."),
        (("Owl", "Bee"), ("Owl", "Mole", "Bee"), ""),
        (("TRUE",), ("TRUE", "FALSE"), ""),
        (("lamb", "lambkin"), (), ""),
    ]
    assert pack.mistakes == ("Row 7: it has no answer.",)
    assert all(part in " ".join(pack.notes) for part in ("Time in seconds", "Image Link", "1 explanation"))


@pytest.mark.parametrize(
    "text",
    [
        "perro\tdog, hound\ngato\tcat",
        'perro,"dog, hound"\ngato,cat',
        "perro;dog, hound\ngato;cat",
        "Term\tDefinition\nperro\tdog, hound\ngato\tcat",
        "#separator:tab\n#html:true\n#tags column:3\n"
        "<b>perro</b>[sound:a.mp3]\tdog,&nbsp;hound\tpets\ngato\tcat\t",
        "#separator:Pipe\n#guid column:1\n#deck column:2\nx9|Spanish|perro|dog, hound\ny?|Spanish|gato|cat",
        '#separator:comma\n#columns:Back,Front\n"dog, hound",perro\ncat,gato',
    ],
)
def test_flashcards_ask_their_first_side(tmp_path, text):
    pack = read(tmp_path, text, "cards.txt")
    assert (cards(pack), pack.mistakes) == ([("perro", ("dog, hound",), ()), ("gato", ("cat",), ())], ())


def test_a_flashcard_with_a_gap_asks_for_what_fills_it(tmp_path):
    pack = read(tmp_path, "#separator:tab\n{{c1::Bees::insects}} make {{c2::honey}}.\t\n", "cards.txt")
    assert cards(pack) == [("_____ (insects) make honey.", ("Bees",), ())]


@pytest.mark.parametrize(
    ("sheet", "choices"),
    [
        ("Statement,True or false\nSnails have shells.,True", ("True", "False")),
        ("Aussage;Antwort\nSchnecken bellen.;falsch", ("wahr", "falsch")),
        ("Aussage;Richtig/Falsch\nSchnecken bellen.;falsch\nHunde bellen.;richtig", ("richtig", "falsch")),
        ("Statement,T/F\nSnails bark.,F\nDogs bark.,T", ("True", "False")),
        ("Enunciado;V/F\nLadran.;V\nVuelan.;F", ("V", "F")),
        ("Question,Option 1,Option 2,Answer\nSnails bark.,True,False,F", ("True", "False")),
    ],
)
def test_true_or_false_is_offered(tmp_path, sheet, choices):
    offered = {(card.choices, card.answers[0] in choices) for card in read(tmp_path, sheet).puzzlers}
    assert offered == {(choices, True)}


@pytest.mark.parametrize(
    "sheet",
    [
        "Frage;Antwort;Hinweis;Schwierigkeit;Erklärung\nWer?;Oma;Alt;leicht;Darum",
        "Pregunta,Respuesta,Pista,Nivel,Explicación\nWer?,Oma,Alt,Fácil,Darum",
        "Question;Réponse;Indice;Niveau;Explication\nWer?;Oma;Alt;facile;Darum",
    ],
)
def test_hints_levels_and_explanations_are_read_in_other_languages(tmp_path, sheet):
    (card,) = read(tmp_path, sheet).puzzlers
    assert (card.answers, card.hints, card.level, card.explanation) == (
        ("Oma",),
        ("Alt",),
        Level.CHILD,
        "Darum",
    )


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("<p>Who is <b>tall</b>?</p><p>Not <span class='a'>me</span></p>", "Who is tall?\nNot me"),
        ("One<br>two<br />three", "One\ntwo\nthree"),
        ("10<sup>2</sup>, H<sub>2</sub>O, 2<sup>n+1</sup>, 1<sup>st</sup>", "10², H₂O, 2^(n+1), 1st"),
        ("&lt;b&gt;x&lt;/b&gt; &amp;amp; &#x27;", "<b>x</b> &amp; '"),
        *((text, text) for text in ["Is a<b and c>d?", "What does <br> or <b> do?", "Is <p></p> empty?"]),
        *(
            (text, text)
            for text in ["R&D; AT&T &copy me", "<script>alert(1)</script>", "{{c}}", "[sound:on]"]
        ),
    ],
)
def test_simple_html_becomes_text_and_other_text_stays(tmp_path, written, shown):
    assert read(tmp_path, [["Question", "Answer"], [written, "x"]]).puzzlers[0].question == shown


def test_every_column_with_text_is_on_the_card_or_named(tmp_path):
    pack = read(tmp_path, "Question,Answer,Notes,Empty,Picture\nWho?,Gran,Ask Dad,,gran.jpg")
    assert pack.notes == (
        "Row 1: column E (“Picture”) could be used as “A photograph”, once you say so in the pack’s preview.",
        "Row 1: column C (“Notes”) is not used.",
    )


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("../secret.png", "outside the pack’s folder"),
        ("..\\secret.png", "outside the pack’s folder"),
        ("{secret}", "outside the pack’s folder"),
        ("lost.png", "not in the pack’s folder"),
        ("ours.csv", "JPEG or PNG"),
        ("https://a.example/b.png", "on the web"),
    ],
)
def test_a_photograph_is_never_sought_outside_the_packs_folder(tmp_path, name, fault):
    (folder := tmp_path / "packs").mkdir()
    for picture in (secret := tmp_path / "secret.png", folder / "gran.png"):
        pygame.image.save(pygame.Surface((4, 4)), picture)
    rows = [["Question", "Answer", "Card photograph"], ["Who?", "Gran", "gran.png"]]
    pack = read(folder, [*rows, ["Who?", "Dad", name.format(secret=secret)]])
    assert [card.photograph for card in pack.puzzlers] == ["gran.png"]
    assert fault in "".join(pack.mistakes)
