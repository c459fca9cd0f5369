import doctest
import re
import shlex

import pytest

from tests.solver.data import ROOT

PAGES = [
    ROOT / "docs" / f"{name}.md"
    for name in ("solver", "house-rules", "reading", "command-line", "grading")
]
MANUAL = {page: page.read_text("utf-8") for page in PAGES}
SESSION = "".join(re.findall(r"```console\n(.*?)```", "".join(MANUAL.values()), re.DOTALL))


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in MANUAL[p]], ids=lambda p: p.name)
def test_the_python_examples(page):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("example", SESSION.split("$ ")[1:], ids=lambda each: each.split("\n")[0])
def test_the_commands(run, example):
    commands, expected = example.split("\n", 1)
    output = ""
    for command in commands.split("|"):
        output = run(*shlex.split(command)[1:], piped=output)[1]
    assert output == expected
