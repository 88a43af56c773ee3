"""The manual's links lead somewhere, and its examples work."""

import re
from pathlib import Path

import pytest

from game.paths import ASSETS
from game.puzzlers.packs import load_packs
from game.storage.cast import load_cast

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def links_in(page):
    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    return [(page.parent / file if file else page, anchor) for file, anchor in links if "://" not in file]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = links_in(page)
    assert [file for file, _ in links if not file.exists()] == []
    assert [(file, anchor) for file, anchor in links if anchor and anchor not in anchors_in(file)] == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links_in(PAGES[0])}


def test_the_engines_example_rolls_the_die():
    exec(example("architecture.md", "python"), names := {})
    assert names["events"]


def test_the_example_pack_is_a_pack(tmp_path):
    (file := tmp_path / "pack.toml").write_text(example("puzzlers.md", "toml"), encoding="utf-8")
    assert len(load_packs(file)) == 1


def test_the_example_names_file_changes_the_names(tmp_path):
    (file := tmp_path / "names.toml").write_text(example("your-puzzlers.md", "toml"), encoding="utf-8")
    assert load_cast(file, over=load_cast(ASSETS / "names.toml")).host == "Aunt Flo"
