"""What an export needs besides the code: files from the top of the project, and its requirements."""

from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path

from packaging.requirements import Requirement

PACKAGE = Path(__file__).parents[1]
_IN_WHEEL = Path(__file__).parent / "bundled"


def project_path(name: str) -> Path:
    """hub_cards, spaces, results or LICENSE: in a checkout the original, and in a wheel its copy."""
    return (_IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parents[1]) / name


def _declared() -> list[Requirement]:
    return [Requirement(line) for line in requires("scriptio") or ()]


def requirements(*names: str) -> list[str]:
    """The named packages, with scriptio's own version ranges."""
    return sorted({f"{needed.name}{needed.specifier}" for needed in _declared() if needed.name in names})


def pinned_requirements() -> list[str]:
    """All that scriptio always needs, at the versions that are installed, and so are known to work together."""
    return sorted(f"{needed.name}=={version(needed.name)}" for needed in _declared() if needed.marker is None)


def gradio_version() -> str:
    """A Space's card must name one exact version: the installed one, or else the oldest that will do."""
    try:
        return version("gradio")
    except PackageNotFoundError:
        floor = next(
            bound.version for bound in Requirement(requirements("gradio")[0]).specifier if bound.operator == ">="
        )
        return ".".join([*floor.split("."), "0", "0"][:3])
