"""Write docs/papers.md and its figures from the files in results/papers."""

from pathlib import Path

from scriptio.baselines.page import write_page

ROOT = Path(__file__).parents[1]

if __name__ == "__main__":
    write_page(ROOT / "results" / "papers", ROOT / "docs")
