"""The page's layout, and how it is served."""

from collections.abc import Mapping

import gradio as gr

from .endpoints import add_endpoints
from .japanese import JapaneseDesk
from .sanskrit import SanskritDesk
from .workbench import stylesheet, workbench

_LONGEST_QUEUE = 32


def build(models: Mapping[str, str]) -> gr.Blocks:
    """`models` holds, by language, any to use in place of the shipped ones."""
    with gr.Blocks(title="scriptio", analytics_enabled=False) as page:
        gr.Markdown("# scriptio\nUndo Sanskrit sandhi or punctuate classical Japanese, then check the doubtful places.")
        with gr.Tab("Sanskrit"):
            workbench("sanskrit", SanskritDesk(models.get("Sanskrit")))
        with gr.Tab("Japanese"):
            workbench("japanese", JapaneseDesk(models.get("Japanese")))
        add_endpoints(models)
    return page.queue(max_size=_LONGEST_QUEUE)


def launch(
    host: str | None = "127.0.0.1", port: int | None = None, models: Mapping[str, str] | None = None, wait: bool = True
) -> gr.Blocks:
    """Serve the page. Without a host, Gradio takes it from the environment, as a Space requires."""
    page = build(models or {})
    page.launch(
        server_name=host,
        server_port=port,
        share=False,
        max_file_size=1,  # files come with the page's own requests, and never reach the disk
        css=stylesheet(),
        footer_links=["api"],
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        quiet=True,
        prevent_thread_lock=True,
    )
    print(f"The page is at {page.local_url}", flush=True)
    if wait:
        page.block_thread()
    return page
