import doctest
import re
import shlex

import pytest

from tests.solver.data import ROOT

MANUAL = ROOT / "docs" / "solver.md"
SESSION = "".join(re.findall(r"```console\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))


def test_the_python_examples():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("example", SESSION.split("$ ")[1:], ids=lambda each: each.split("\n")[0])
def test_the_commands(run, example):
    commands, expected = example.split("\n", 1)
    output = ""
    for command in commands.split("|"):
        output = run(*shlex.split(command)[1:], piped=output)[1]
    assert output == expected
