"""Write the digests against which downloaded sources are checked, from local copies of the pinned commits."""

import argparse
from pathlib import Path

from scriptio.corpora import NAMES, get_corpus
from scriptio.corpora.sanskrit.dhatupatha import SOURCE as DHATUPATHA
from scriptio.corpora.sources import DIGESTS
from scriptio.runtime.folders import digest_of

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="local copies of the sources, as <owner>/<repository>")
    parser.add_argument("--skip", nargs="*", default=[], metavar="REPOSITORY", help="those whose copy is not exact")
    options = parser.parse_args()
    paths = set()
    for source in (DHATUPATHA, *(source for name in NAMES for source in get_corpus(name).sources)):
        if source.repository not in options.skip:
            folder = source.folder(options.sources)
            whole = (path for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
            paths.update([folder / name for name in source.files] or whole)
    lines = (f"{digest_of(path)}  {path.relative_to(options.sources).as_posix()}\n" for path in sorted(paths))
    DIGESTS.write_text("".join(lines), encoding="utf-8", newline="\n")
