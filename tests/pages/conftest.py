import shutil

import pytest

from tests.pages.browser import LAPTOP, PHONE, Visit, skip_without


@pytest.fixture(scope="session")
def chromium():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        skip_without("Playwright")
    if not (path := shutil.which("chromium")):
        skip_without("Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture(params=[PHONE, LAPTOP], ids=["phone", "laptop"])
def device(request):
    return request.param


@pytest.fixture
def visit(chromium):
    """Opens a file with no network. A script's error, or a request for more, fails the test."""
    visits = []

    def opened(path, device=PHONE, **options):
        visits.append(Visit(chromium, path, device | options))
        return visits[-1].page

    yield opened
    troubles = [trouble for each in visits for trouble in each.close()]
    assert not troubles
