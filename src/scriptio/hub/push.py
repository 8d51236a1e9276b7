"""Uploads an export. Each repository is one commit of what has changed, so a failed push can simply be run again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from huggingface_hub import CommitOperationAdd, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError

from .. import __version__
from ..errors import ScriptioError
from .repository import TAG, Repository

_FILES_OF_A_NEW_REPOSITORY = {".gitattributes"}
_FILES_OF_A_NEW_SPACE = {".gitattributes", "README.md", "index.html", "style.css"}
_SDKS = {"space": "gradio", "metric": "static"}


def files_of(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


@contextmanager
def _reported(failure: str, advice: str = "") -> Iterator[None]:
    try:
        yield
    except ScriptioError:
        raise
    except Exception as error:  # The client lets its HTTP library's errors through, and they share no base class.
        reason = " ".join(str(error).split()) or type(error).__name__
        reason = reason.replace(token, "[token]") if (token := get_token()) else reason
        raise ScriptioError(f"{failure}: {reason[:400].rstrip('.')}.{advice}") from None


def log_in() -> HfApi:
    if not get_token():
        raise ScriptioError("not logged in to the Hub: run `hf auth login`, or set HF_TOKEN")
    api = HfApi(library_name="scriptio", library_version=__version__)
    with _reported("could not log in to the Hub"):
        api.whoami()
    return api


def _existing(api: HfApi, repository: Repository, hub_id: str, public: bool) -> Any:
    """What the Hub has under the id, if anything. It is an error if a push would harm or expose it."""
    with _reported(f"could not look at {hub_id}"):
        try:
            found: Any = api.repo_info(hub_id, repo_type=repository.hub_type)
        except RepositoryNotFoundError:
            return None
        given = _FILES_OF_A_NEW_SPACE if repository.hub_type == "space" else _FILES_OF_A_NEW_REPOSITORY
        is_new = {file.rfilename for file in found.siblings or ()} <= given
        is_ours = TAG in (found.tags or ()) or (
            is_new and len(api.list_repo_commits(hub_id, repo_type=repository.hub_type)) <= 1
        )
    if not is_ours:
        raise ScriptioError(f"the {repository.hub_type} {hub_id} holds other work (its card has no tag `{TAG}`)")
    if not found.private and not public:
        raise ScriptioError(f"the {repository.hub_type} {hub_id} is public; give --public to update it")
    return found


class Pushed(NamedTuple):
    hub_id: str
    address: str | None  # None if the account would have to pay for it


def _created(api: HfApi, repository: Repository, hub_id: str, public: bool) -> str | None:
    sdk = _SDKS.get(repository.kind)
    try:
        return str(
            api.create_repo(hub_id, repo_type=repository.hub_type, private=not public, exist_ok=True, space_sdk=sdk)
        )
    except HfHubHTTPError as error:
        if error.response.status_code == HTTPStatus.PAYMENT_REQUIRED and repository.kind == "space":
            return None
        raise


def push(
    api: HfApi, folder: Path, repositories: Sequence[Repository], namespace: str, public: bool
) -> Iterator[Pushed]:
    """Yields each repository once it is complete. Nothing is changed until all have been checked."""
    existing = [_existing(api, repository, repository.hub_id(namespace), public) for repository in repositories]
    for repository, found in zip(repositories, existing, strict=True):
        hub_id, kind, source = repository.hub_id(namespace), repository.hub_type, folder / repository.path
        with _reported(f"could not push {hub_id}", " Run the command again to go on"):
            if address := _created(api, repository, hub_id, public):
                files = [CommitOperationAdd(path.relative_to(source).as_posix(), path) for path in files_of(source)]
                api.create_commit(hub_id, files, commit_message=f"Upload scriptio {__version__}", repo_type=kind)
                if public and found and found.private:
                    api.update_repo_settings(hub_id, private=False, repo_type=kind)
        yield Pushed(hub_id, address)
