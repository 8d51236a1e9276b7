"""Pāṇini's list of roots, as the vidyut project has it under the MIT licence. Verbs are conjugated from it."""

from ..sources import Source

ROOTS_FILE = "vidyut-prakriya/data/dhatupatha.tsv"
SOURCE = Source("ambuda-org/vidyut", "8fb93bb4fb9b362eab4292479cb8a3acf6070cb5", [ROOTS_FILE])
