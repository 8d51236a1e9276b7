"""What was learnt from Śākalya's padas. It belongs to no model, so every model folder can use it."""

from functools import cache

from ...core.data_files import data_file
from ...core.tables import Tables, tables_from_bytes

PADAS_FILE = "padas.safetensors"


@cache
def pada_tables() -> Tables:
    return tables_from_bytes(data_file(PADAS_FILE))
