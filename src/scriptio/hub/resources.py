"""What an export needs besides the code: files from the top of the project, and its requirements."""

from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement

PACKAGE = Path(__file__).parents[1]
_IN_WHEEL = Path(__file__).parent / "bundled"


def project_path(name: str) -> Path:
    """hub_cards, spaces, results or LICENSE: in a checkout the original, and in a wheel its copy."""
    return (_IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parents[1]) / name


def requirements(*names: str) -> list[str]:
    """The named ones, with the package's own version ranges; without names, all that the package always needs."""
    declared = [Requirement(line) for line in requires("scriptio") or ()]
    wanted = [one for one in declared if (one.name in names if names else one.marker is None)]
    return sorted({f"{one.name}{one.specifier}" for one in wanted})


def oldest_gradio() -> str:
    """A Space's card must name one exact version."""
    floor = next(one.version for one in Requirement(requirements("gradio")[0]).specifier if one.operator == ">=")
    return ".".join([*floor.split("."), "0", "0"][:3])
