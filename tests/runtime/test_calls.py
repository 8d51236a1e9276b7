"""Parts, background threads, and the interpreter's settings around them."""

import gc
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import scriptio
from scriptio.core import background
from scriptio.core.interpreter import at_full_speed
from scriptio.errors import LONGEST_TEXT
from scriptio.japanese.decode.graphs import TAG, TagInputs
from scriptio.runtime.calls import parts, start_run


@given(st.lists(st.integers(0, 400), max_size=200), st.integers(1, 2000), st.booleans())
def test_parts_have_each_row_once_and_are_as_wide_as_their_longest(lengths, positions, is_quickest_in_parts):
    found = list(parts(SimpleNamespace(is_quickest_in_parts=is_quickest_in_parts), lengths, positions))
    assert is_quickest_in_parts or len(found) <= 1
    assert [row for rows, _ in found for row in range(len(lengths))[rows]] == list(range(len(lengths)))
    assert all(width == max(lengths[rows]) for rows, width in found)


@pytest.mark.parametrize(
    ("shape", "leaves_cores_free", "starts_at_once"), [((12, 50), True, True), ((1, 50), True, False), ((12, 50), False, False)]
)  # fmt: skip
def test_only_a_large_call_that_leaves_cores_free_runs_in_the_background(monkeypatch, shape, leaves_cores_free, starts_at_once):  # fmt: skip
    monkeypatch.setattr(background, "_workers", lambda process: background._Workers(1))
    has_run = threading.Event()

    def run(graph, inputs):
        has_run.set()
        return threading.current_thread()

    network = SimpleNamespace(leaves_cores_free=leaves_cores_free, run=run)
    wait = start_run(network, TAG, TagInputs(np.ones(shape), np.ones(shape)))
    assert has_run.wait(60 if starts_at_once else 0) == starts_at_once
    assert (wait() is not threading.current_thread()) == starts_at_once


def settings():
    return gc.isenabled(), sys.getswitchinterval()


def test_the_interpreters_settings_are_put_back_when_two_jobs_overlap():
    before, first, second = settings(), at_full_speed(), at_full_speed()
    first.__enter__()
    second.__enter__()
    assert not gc.isenabled() and sys.getswitchinterval() < before[1]
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert settings() == before


def test_the_interpreters_settings_are_put_back_after_an_error():
    before = settings()
    with pytest.raises(scriptio.ScriptioError, match="line"):
        scriptio.split(["rāmo 'pi", "a" * (LONGEST_TEXT + 1)], "classical")
    assert settings() == before
