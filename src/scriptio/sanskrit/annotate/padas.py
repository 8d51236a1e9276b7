"""Gives each word its seam, and writes the result again: with its compounds cut, or as a padapāṭha."""

from ..options import SplitOptions
from ..render.split import Split
from ..search.model import SearchModel


def add_padas(docs: list[Split], model: SearchModel, options: SplitOptions) -> list[Split]:
    cuts_compounds = options.compounds in ("split", "hyphen") and options.cuts_by_table and not model.splits_compounds
    if not (options.padapatha or cuts_compounds):
        return docs
    # Most runs want neither, and needn't wait for these imports.
    from ..render.padapatha import write_padapatha
    from ..render.seams import add_seams, mark_seams, write_members

    for doc in docs:
        stretches = add_seams(doc)
        if stretches and options.padapatha:
            write_padapatha(doc, stretches)
        elif stretches:
            (mark_seams if options.keep_sandhi else write_members)(doc, stretches, options)
    return docs
