"""Write data/padas.safetensors, from which the padapāṭha is made. It needs the built `padapatha` and `dcs` corpora."""

import argparse

from scriptio.cli.corpus import add_corpora_argument
from scriptio.core.data_files import DATA
from scriptio.core.tables import tables_to_bytes
from scriptio.sanskrit.padapatha.tables import PADAS_FILE
from scriptio.training.padas import pada_tables_from

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_corpora_argument(parser)
    (DATA / PADAS_FILE).write_bytes(tables_to_bytes(pada_tables_from(parser.parse_args().corpora)))
