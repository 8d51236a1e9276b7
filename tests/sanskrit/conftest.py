import pytest

from scriptio.corpora.sanskrit.dhatupatha import ROOTS_FILE, SOURCE

ROOTS = {"01.1137": "ga\\mx~", "01.1049": "RI\\Y", "02.0040": "i\\R", "06.0170": "zi\\ca~^", "08.0010": "qukf\\Y", "10.0389": "kaTa"}  # fmt: skip


@pytest.fixture(scope="module")
def few_roots(tmp_path_factory):
    """A Dhātupāṭha of six roots, so that nothing is downloaded."""
    sources = tmp_path_factory.mktemp("sources")
    roots = sources / SOURCE.repository / ROOTS_FILE
    roots.parent.mkdir(parents=True)
    roots.write_text("code\tdhatu\tartha\n" + "".join(f"{code}\t{root}\t-\n" for code, root in ROOTS.items()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCRIPTIO_SOURCES", str(sources))
        yield
