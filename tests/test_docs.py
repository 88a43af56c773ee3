"""The manual's links and paths lead somewhere, and its examples work."""

import re
from pathlib import Path

import pytest

from game.paths import ASSETS
from game.puzzlers.toml_packs import load_packs
from game.storage.cast import load_cast

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / "README.md",
    ROOT / "CONTRIBUTING.md",
    ROOT / "CHANGELOG.md",
    *sorted((ROOT / "docs").glob("*.md")),
]
FOLDERS = ("game", "tests", "tools", "assets", "maps", ".ci", ".github")
"""A path that starts in one of these is ours. Others are built, or lie in the user's folder."""


def links_in(page):
    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    return [(page.parent / file if file else page, anchor) for file, anchor in links if "://" not in file]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def paths_in(text):
    """In backticks: our paths, any Python file, and the module of each `python -m`."""
    for quoted in re.findall(r"`([^`\n]+)`", re.sub(r"(?s)```.*?```", "", text)):
        for word in re.findall(r"(?<!\S)[\w./*-]+(?!\S)", quoted):
            ours = "/" in word and word.split("/")[0] in FOLDERS
            if ours or word.endswith(".py"):
                yield word.rstrip("/")
    for module in re.findall(r"python -m ((?:tools|tests)(?:\.\w+)+)", text):
        yield module.replace(".", "/")


def exists(path):
    """A path may leave out its first folders, as `state.py` does, and a module its `.py`."""
    starts = [""] if path.split("/")[0] in FOLDERS else ["", "game/**/", "tools/**/", "tests/**/"]
    return any(any(ROOT.glob(start + path + end)) for start in starts for end in ("", ".py"))


def misfits_in(page):
    """The diffs that fit their file neither before nor after. A diff's first line names its file."""
    for file, diff in re.findall(r"(?s)```diff\n# (.*?)\n(.*?)```", page.read_text(encoding="utf-8")):
        lines, code = diff.splitlines(keepends=True), (ROOT / file).read_text(encoding="utf-8")
        before, after = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        if before not in code and after not in code:
            yield file, before


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = links_in(page)
    assert [file for file, _ in links if not file.exists()] == []
    assert [(file, anchor) for file, anchor in links if anchor and anchor not in anchors_in(file)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_exists(page):
    assert [path for path in paths_in(page.read_text(encoding="utf-8")) if not exists(path)] == []


def test_a_stale_path_is_found():
    sound = "`game/ui/` `state.py` `maps/*.tmx` `dist/game` `game/<key>.py` `python -m tools.catalogue`"
    stale = "`game/gone/` `gone.py` `python main.py check assets/gone` `python -m tools.gone`"
    found = [path for path in paths_in(f"{sound} {stale}") if not exists(path)]
    assert found == ["game/gone", "gone.py", "assets/gone", "tools/gone"]


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/add-*.md")), ids=lambda page: page.name)
def test_a_how_tos_changes_fit_the_code(page):
    assert list(misfits_in(page)) == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links_in(PAGES[0])}


def test_the_engines_example_rolls_the_die():
    exec(example("architecture.md", "python"), names := {})
    assert names["events"]


def test_the_example_messages_read_as_they_say():
    exec(example("messages.md", "python"), {})


def test_the_example_pack_is_a_pack(tmp_path):
    (file := tmp_path / "pack.toml").write_text(example("puzzlers.md", "toml"), encoding="utf-8")
    assert len(load_packs(file)) == 1


def test_the_example_names_file_changes_the_names(tmp_path):
    (file := tmp_path / "names.toml").write_text(example("your-puzzlers.md", "toml"), encoding="utf-8")
    assert load_cast(file, over=load_cast(ASSETS / "names.toml")).host == "Aunt Flo"
