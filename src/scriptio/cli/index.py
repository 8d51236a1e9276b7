"""List the lemmas of Sanskrit or Japanese texts with their citations, or show one in context."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from ..files.job import Messages
from ..sanskrit.options import COMPOUND_MODES
from ..writers.index import INDEX_FORMATS
from .documents import (
    add_analysis_arguments,
    add_document_arguments,
    at_full_speed,
    file_options,
    given_text,
    input_names,
    status_of,
)
from .messages import tell
from .split import add_scheme_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_arguments(parser, output_help="the file to write")
    parser.add_argument("--format", choices=INDEX_FORMATS, help="(default: by the name of OUT, or else text)")
    parser.add_argument("--lemma", help="give each occurrence of this lemma in its context")
    parser.add_argument("--language", choices=("sanskrit", "japanese"), help="(default: that of the first file)")
    parser.add_argument("--model", help="a name, a folder or a Hub id (default: as for split and punctuate)")
    add_scheme_arguments(parser)
    parser.add_argument("--compounds", choices=COMPOUND_MODES, help="join lists a Sanskrit compound whole")
    parser.add_argument("--dakuten", action="store_true", help="restore the voicing marks of Japanese forms")
    add_analysis_arguments(parser)


@at_full_speed()
def run(options: argparse.Namespace) -> int:
    from ..files.indexing import IndexConverter, format_of, gatherer_for, index_job, index_plan, index_text
    from ..files.plan import STANDARD_STREAM
    from ..formats.atomic import write_atomically

    output = None if options.output == STANDARD_STREAM else options.output
    plan, given = index_plan(input_names(options), output), given_text(options)
    if given is None and not options.language and not all(source for source, _ in plan.transfers):
        given = sys.stdin.buffer.read()  # It is read twice, first for its language.
    job = index_job(plan, given, file_options(options), vars(options))
    converter = IndexConverter(job, Messages(tell, tell), len, given)
    with closing(gatherer_for(options.lemma, format_of(options.format, output))) as gatherer:
        status = status_of(plan, converter, converter.gather(plan, gatherer), shows_results=False)
        if not gatherer.spots:
            if not status:
                tell(
                    f"found no lemma {options.lemma}; the index has each as it is spelt"
                    if options.lemma
                    else "found no words"
                )
            return 1
        if output:
            Path(output).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(Path(output), index_text(gatherer, plan, job))
        else:
            sys.stdout.writelines(index_text(gatherer, plan, job))
    return status
