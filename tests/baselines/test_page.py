from copy import deepcopy
from pathlib import Path

from scriptio.baselines.page import read_results, render, write_page

ROOT = Path(__file__).parents[2]
RESULTS = ROOT / "results" / "papers"


def test_the_page_is_that_of_the_result_files(tmp_path):
    write_page(RESULTS, tmp_path)
    assert (tmp_path / "papers.md").read_bytes() == (ROOT / "docs" / "papers.md").read_bytes()
    figures = list((tmp_path / "images").iterdir())
    assert [(ROOT / "docs" / "images" / figure.name).is_file() for figure in figures] == [True, True]


def test_the_verdict_follows_the_intervals():
    results = deepcopy(read_results(RESULTS))
    results["dcs"]["systems"]["4-gram"]["exact"] = 100
    for difference in results["dcs"]["differences"].values():
        difference["interval"] = [1, 2]
    assert "Without them, n = 4 leads, by more than the intervals." in render(results)
    results["dcs"]["differences"]["5-gram − 4-gram"]["interval"] = [-2, 1]
    assert "Without them, n = 4 leads, but can't be told from n = 5." in render(results)
