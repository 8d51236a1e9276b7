"""Time scriptio: beside process-sanskrit if that is installed, at a cold start, and through every interface.

Inputs are JSON lines with an `input` or a `text`, or plain text.
"""

import argparse
from pathlib import Path

from benchmarks.comparisons import cold_start, punctuate_speed, split_speed
from benchmarks.interfaces import time_interfaces, time_scaling

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sanskrit", type=Path, nargs="*", default=[], metavar="FILE")
    parser.add_argument("--japanese", type=Path, nargs="*", default=[], metavar="FILE")
    parser.add_argument("--cold-start", action="store_true")
    parser.add_argument("--earlier", type=Path, metavar="DIR", help="the src folder of a version to compare with")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--interfaces", action="store_true", help="time every interface on each input")
    instead.add_argument("--scaling", action="store_true", help="time the command on each input, and on ten times it")
    options = parser.parse_args()
    if options.cold_start:
        cold_start()
    for job, paths in (("split", options.sanskrit), ("punctuate", options.japanese)):
        for path in paths:
            if options.interfaces:
                time_interfaces(job, path)
            elif options.scaling:
                time_scaling(job, path)
            elif job == "split":
                split_speed(path)
            else:
                punctuate_speed(path, options.earlier)
