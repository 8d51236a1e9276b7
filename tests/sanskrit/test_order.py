"""No result depends on what the process did before."""

import json
import subprocess
import sys
from itertools import product

import scriptio
from scriptio.sanskrit.sandhi.junctions import explain

LINES = ["tato 'rjuno 'bravīt", "rāmo 'pi vanaṃ gacchati", "te 'nyonyam ūcuḥ", "so 'ham asmi", "tac chrutvā tad dhitam"]


def test_every_word_after_an_avagraha_has_its_rule():
    for (first, joined), second in product([("tataH", "tato"), ("te", "te")], ["api", "arjunaH", "abravIt", "atra"]):
        assert explain(first, second, joined + second[1:], len(joined) - 1) in ("as + a → o '", "e + a → e '")
    assert not any(word.flagged for line in LINES for word in scriptio.split(line).words)


def test_calls_give_the_same_in_either_order():
    program = (
        "import json, sys, scriptio; print(json.dumps([scriptio.split(x).to_dict() for x in json.load(sys.stdin)]))"
    )
    done = subprocess.run([sys.executable, "-c", program], input=json.dumps(LINES[::-1]), text=True, capture_output=True, check=True)  # fmt: skip
    assert json.loads(done.stdout)[::-1] == [scriptio.split(line).to_dict() for line in LINES]
