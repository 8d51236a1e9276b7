"""Export the models, corpora, metrics and demo as Hub repositories, or push them."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from .corpus import add_corpora_argument
from .messages import tell

if TYPE_CHECKING:
    from ..hub.repository import Repository


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    export = actions.add_parser("export", help="write every repository to a folder")
    export.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    export.add_argument("--namespace", metavar="NAME", help="write the cards as `push --namespace NAME` would")
    push = actions.add_parser("push", help="upload them, with the login of `hf auth login` or HF_TOKEN")
    push.add_argument("--namespace", metavar="NAME", required=True, help="your user name or organisation")
    push.add_argument("--public", action="store_true", help="make the repositories public (default: private)")
    push.add_argument("--dry-run", action="store_true", help="list what would be pushed, without contacting the Hub")
    for action in (export, push):
        add_corpora_argument(action)


def run(options: argparse.Namespace) -> int:
    if options.action == "push":
        _push(options)
        return 0
    for repository in _export(options.folder, options):
        print(options.folder / repository.path)
        if not repository.may_be_pushed:
            tell(f"{repository.path} is for your own use: its terms don't allow passing it on")
    return 0


def _export(folder: Path, options: argparse.Namespace) -> list["Repository"]:
    from ..hub.export import export

    repositories = export(folder, options.corpora, options.namespace)
    if not any(repository.kind == "dataset" for repository in repositories):
        tell(f"no datasets, since {options.corpora} holds no built corpus; see `scriptio corpus build`")
    return repositories


def _push(options: argparse.Namespace) -> None:
    from ..hub.push import files_of, log_in, push
    from ..hub.repository import check_namespace

    check_namespace(options.namespace)
    api = None if options.dry_run else log_in()
    with TemporaryDirectory() as scratch:
        exported = _export(Path(scratch), options)
        repositories = [repository for repository in exported if repository.may_be_pushed]
        if withheld := [repository.name for repository in exported if not repository.may_be_pushed]:
            tell(f"leaving out the corpora whose terms don't allow passing them on: {', '.join(withheld)}")
        if api:
            for address in push(api, Path(scratch), repositories, options.namespace, options.public):
                print(address, flush=True)
            return
        for repository in repositories:
            files = files_of(Path(scratch, repository.path))
            size = f"{len(files)} files, {sum(path.stat().st_size for path in files) / 1e6:.2f} MB"
            visibility = "public" if options.public else "private"
            print(f"would push the {visibility} {repository.kind} {repository.hub_id(options.namespace)} ({size})")
        tell("a dry run: nothing was sent")
