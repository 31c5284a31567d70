import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from igroteka.browser.building.site import build_site
from tests.support.browser import Devices, launch
from tests.support.site import SiteDevices, StaticHost

_SERVERS_FIXTURES = {"server", "client", "start_server", "start_process", "relay"}


def pytest_generate_tests(metafunc):
    """A test marked `both_hosts` runs on the static site too. With `--site`, all that can do."""
    if "devices" not in metafunc.fixturenames:
        return
    marked = metafunc.definition.get_closest_marker
    needs_server = marked("needs_server") or _SERVERS_FIXTURES & set(metafunc.fixturenames)
    if marked("both_hosts") or (metafunc.config.getoption("site") and not needs_server):
        metafunc.parametrize("host_kind", ["on_server", "on_site"], indirect=True)


@pytest.fixture(scope="module")
def browser():
    # Not one for the session: while Playwright runs, no other test could start an event loop.
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def host_kind(request):
    return getattr(request, "param", "on_server")


@pytest.fixture
def devices(browser, host_kind, request):
    """`devices.phone(route)` and `devices.desktop(route)`. A fault in any page fails the test."""
    if host_kind == "on_site":
        yield request.getfixturevalue("site_devices")
        return
    devices = Devices(browser, request.getfixturevalue("server").port)
    yield devices
    devices.close()
    assert not devices.faults, devices.faults


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """One build serves every process of the run."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "service-worker.js").exists():
            build_site(folder)
    return folder


@pytest.fixture
def site_devices(browser, site_folder):
    """These devices open the static site, each with storage of its own."""
    host = StaticHost(site_folder)
    devices = SiteDevices(browser, host)
    yield devices
    devices.close()
    host.stop()
    assert not devices.faults, devices.faults
