import pytest

from tests.browsers.tab import Tab


@pytest.fixture
def tab(display, tmp_path):
    with Tab(display, tmp_path) as chromium:
        yield chromium
