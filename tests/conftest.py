import os

import pytest

import games.desktop  # noqa: F401  Sets SDL's environment before any test imports pygame.
from games.catalogue import ENGLISH, use_language
from tests.support.real import missing_programs, virtual_screen


@pytest.fixture(scope="session")
def display():
    if missing := missing_programs("Xvfb", "xdotool"):
        pytest.skip(f"a real window needs {' and '.join(missing)}")
    with virtual_screen() as name:
        yield name


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test in a real window mostly waits."""
    return min((os.cpu_count() or 1) + 1, 8)


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("FORBID_SKIPS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def in_english_again():
    """The language belongs to the whole process, so one test's must not reach the next."""
    yield
    use_language(ENGLISH)
