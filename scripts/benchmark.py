"""Time scriptio: beside process-sanskrit if that is installed, at a cold start, and through every interface.

Inputs are JSON lines with an `input` or a `text`, or plain text.
"""

import argparse
from pathlib import Path

from benchmarks.comparisons import cold_start, punctuate_speed, split_speed
from benchmarks.interfaces import time_interfaces, time_scaling
from benchmarks.versions import against_earlier, cold_start_against, two_jobs

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sanskrit", type=Path, nargs="*", default=[], metavar="FILE")
    parser.add_argument("--japanese", type=Path, nargs="*", default=[], metavar="FILE")
    parser.add_argument("--cold-start", action="store_true")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--earlier", type=Path, metavar="DIR", help="compare with the version whose src folder this is"
    )
    instead.add_argument("--jobs", action="store_true", help="compare two processes with one, at one thread each")
    instead.add_argument("--interfaces", action="store_true", help="time every interface on each input")
    instead.add_argument("--scaling", action="store_true", help="time the command on each input, and on ten times it")
    options = parser.parse_args()
    if options.cold_start and options.earlier:
        cold_start_against(options.earlier)
    elif options.cold_start:
        cold_start()
    for job, paths in (("split", options.sanskrit), ("punctuate", options.japanese)):
        for path in paths:
            if options.earlier:
                against_earlier(job, path, options.earlier)
            elif options.jobs:
                two_jobs(job, path)
            elif options.interfaces:
                time_interfaces(job, path)
            elif options.scaling:
                time_scaling(job, path)
            elif job == "split":
                split_speed(path)
            else:
                punctuate_speed(path)
