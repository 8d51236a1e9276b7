"""Parts, threads and processes, and the host that they must leave alone."""

import csv
import gc
import os
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scriptio
from scriptio.core import driver
from scriptio.core.driver import Driver
from scriptio.runtime.network import parts
from scriptio.sanskrit import splitter

LINES = ["rāmo vanaṃ gacchati", "tathaiva munirityuvāca", "", "carantaṃ haṃsarūpeṇa maharṣiṃ saṃśitavratam || 3 ||"]
PASSAGES = [
    "今は昔竹取の翁といふものありけり野山にまじりて竹を取りつつよろづのことに使ひけり" * count
    for count in (1, 40, 7, 90)
]


@pytest.fixture
def threads(monkeypatch):
    """As on a machine of three cores, with blocks so small that a few lines make many."""
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    monkeypatch.setattr(splitter, "_BLOCK_CHARACTERS", 200)
    pools = []
    pool = driver.ThreadPoolExecutor
    monkeypatch.setattr(driver, "ThreadPoolExecutor", lambda *a, **k: pools.append(a) or pool(*a, **k))
    return pools


@given(st.lists(st.integers(0, 400), max_size=200), st.integers(1, 2000), st.booleans())
def test_parts_have_each_row_once_and_are_as_wide_as_their_longest(lengths, positions, is_quickest_in_parts):
    found = list(parts(SimpleNamespace(is_quickest_in_parts=is_quickest_in_parts), lengths, positions))
    assert is_quickest_in_parts or len(found) <= 1
    assert [row for rows, _ in found for row in range(len(lengths))[rows]] == list(range(len(lengths)))
    assert all(width == max(lengths[rows]) for rows, width in found)


def test_results_keep_their_order_and_only_a_few_items_are_read_ahead(threads):
    taken = []

    def slowly(number):
        time.sleep(0.01 * (number % 3 == 0))
        return number

    with Driver() as running:
        for expected, result in enumerate(running.map(slowly, (taken.append(n) or n for n in range(40)))):
            assert result == expected and len(taken) - expected <= 9
    assert threads and not any(thread.name.startswith("scriptio") for thread in threading.enumerate())


@pytest.mark.parametrize(("job", "texts"), [(scriptio.split, LINES * 20), (scriptio.punctuate, PASSAGES)])
def test_threads_and_processes_give_what_one_thread_gives(job, texts, threads, monkeypatch):
    def summary(results):
        return [(result.text, [(word.span, word.lemma) for word in result.words]) for result in results]

    on_threads, in_processes = job(texts, analyze=True), job(texts, analyze=True, jobs=2)
    assert threads
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert summary(on_threads) == summary(in_processes) == summary(job(texts, analyze=True))


def test_jobs_take_a_folders_files_and_report_in_their_order(cli, tmp_path):
    for number, content in enumerate(["\n".join(LINES), "Nothing but English.", "so 'pi [see note]"]):
        (tmp_path / f"{number}.txt").write_text(content, encoding="utf-8")
    alone, shared = (cli("split", tmp_path, "--format", "conllu", "--jobs", jobs) for jobs in (1, 2))
    assert shared == alone and alone.status == 1 and "saḥ" in alone.out and "1.txt: found no Sanskrit" in alone.err
    assert "jobs must be" in cli("split", "--text", "so 'pi", "--jobs", 0).err


def test_a_call_changes_nothing_in_its_host(tmp_path, threads, monkeypatch):
    def settings():
        return gc.isenabled(), gc.get_threshold(), sys.getswitchinterval(), csv.field_size_limit(), dict(os.environ)

    seen, before = [], settings()
    monkeypatch.setattr(splitter, "ANNOTATORS", [lambda docs, *_: seen.append(settings()) or docs])
    (tmp_path / "a.csv").write_text("".join(f'{n},"{line}"\n' for n, line in enumerate(LINES * 20)), encoding="utf-8")
    scriptio.split_file(tmp_path / "a.csv")
    assert len(seen) > 1 and all(during == before for during in [*seen, settings()])


FORKING = """
import os, signal, threading, scriptio
lines, is_done = ["rāmo vanaṃ gacchati tathaiva munirityuvāca"] * 300, threading.Event()
before = dict(os.environ)
scriptio.split(lines, analyze=True)
assert dict(os.environ) == before
def keep_busy():
    while not is_done.is_set():
        scriptio.split(lines, analyze=True)
busy = [threading.Thread(target=keep_busy) for _ in range(2)]
[thread.start() for thread in busy]
for _ in range(6):
    if not (child := os.fork()):
        signal.alarm(60)
        os._exit(scriptio.split("so 'pi").text != "saḥ api")
    print(os.waitpid(child, 0)[1], end="")
is_done.set()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")
def test_a_child_that_is_forked_among_busy_threads_can_work():
    done = subprocess.run([sys.executable, "-W", "ignore", "-c", FORKING], capture_output=True, text=True, timeout=300)
    assert done.stdout == "000000", done.stderr
