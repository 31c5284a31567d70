import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Devices, launch


@pytest.fixture(scope="module")
def browser():
    # Not one for the session: while Playwright runs, no other test could start an event loop.
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def devices(browser, server):
    """`devices.phone(route)` and `devices.desktop(route)`. A fault in any page fails the test."""
    devices = Devices(browser, server.port)
    yield devices
    devices.close()
    assert not devices.faults, devices.faults
