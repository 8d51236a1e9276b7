"""Export your own model, or scriptio's models, corpora, metrics and demo, as Hub repositories, or push them."""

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
    export = actions.add_parser("export", help="write the repositories to a folder")
    export.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    export.add_argument("--namespace", metavar="NAME", help="write the cards as `push --namespace NAME` would")
    push = actions.add_parser("push", help="upload them, with the login of `hf auth login` or HF_TOKEN")
    push.add_argument("--namespace", metavar="NAME", required=True, help="your user name or organisation")
    push.add_argument("--public", action="store_true", help="make the repositories public (default: private)")
    push.add_argument("--dry-run", action="store_true", help="list what would be pushed, without contacting the Hub")
    for action in (export, push):
        action.add_argument(
            "--model", type=Path, action="append", default=[], metavar="DIR", help="your own model; may be repeated"
        )
        action.add_argument(
            "--only",
            type=lambda names: names.split(","),
            default=[],
            metavar="NAMES",
            help="which of scriptio's own: any of models,datasets,metrics,space, or single ones such as vedic "
            "(default: all, or with --model none)",
        )
        add_corpora_argument(action)


def run(options: argparse.Namespace) -> int:
    from ..hub.export import export
    from ..hub.repository import chosen_repositories

    repositories = chosen_repositories(options.corpora, options.only, options.model)
    if not (options.only or options.model or any(repository.kind == "dataset" for repository in repositories)):
        tell(f"no datasets, since {options.corpora} holds no built corpus; see `scriptio corpus build`")
    if options.action == "push":
        _push(repositories, options)
        return 0
    export(options.folder, repositories, options.namespace)
    for repository in repositories:
        print(options.folder / repository.path)
        if not repository.may_be_pushed:
            tell(f"{repository.path} is for your own use: its terms don't allow passing it on")
    return 0


def _push(chosen: list["Repository"], options: argparse.Namespace) -> None:
    from ..hub.export import export
    from ..hub.push import files_of, log_in, push
    from ..hub.repository import check_namespace

    check_namespace(options.namespace)
    api = None if options.dry_run else log_in()
    repositories = [repository for repository in chosen if repository.may_be_pushed]
    if withheld := [repository.name for repository in chosen if not repository.may_be_pushed]:
        tell(f"leaving out the corpora whose terms don't allow passing them on: {', '.join(withheld)}")
    with TemporaryDirectory() as scratch:
        export(Path(scratch), repositories, options.namespace)
        if api:
            for hub_id, address in push(api, Path(scratch), repositories, options.namespace, options.public):
                if address:
                    print(address, flush=True)
                else:
                    tell(f"left out {hub_id}: the Hub hosts a Gradio Space only for a paid account")
            return
        for repository in repositories:
            files = files_of(Path(scratch, repository.path))
            size = f"{len(files)} files, {sum(path.stat().st_size for path in files) / 1e6:.2f} MB"
            visibility = "public" if options.public else "private"
            print(f"would push the {visibility} {repository.kind} {repository.hub_id(options.namespace)} ({size})")
        tell("a dry run: nothing was sent")
