import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs" / "board-games.md"


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
