"""The manual's examples give what it says they give, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from golfcore.cli import main

ROOT = Path(__file__).parent.parent
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def text_of(name):
    return PAGES[name].read_text(encoding="utf-8")


def block(name, language):
    return re.search(f"```{language}\n(.*?)```", text_of(name), re.DOTALL)[1]


@pytest.mark.parametrize("name", [name for name in PAGES if ">>>" in text_of(name)])
def test_python_examples(name):
    assert doctest.testfile(str(PAGES[name]), module_relative=False, encoding="utf-8").failed == 0


def test_command_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("night.csv").write_text(block("reference.md", "csv"))
    examples = block("reference.md", "console").split("$ golf ")[1:]
    assert len(examples) == 4
    for example in examples:
        command, _, printed = example.partition("\n")
        result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
        assert doctest.OutputChecker().check_output(printed, result.stdout, doctest.ELLIPSIS), result.output


@pytest.mark.parametrize("name", PAGES)
def test_links(name):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text_of(name)):
        target = PAGES[name].parent / path
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", text_of(target.name), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", words).lower().replace(" ", "-") for words in headings]
