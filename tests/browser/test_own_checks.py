"""The checks that watch every browser test can fail."""

import pytest

from tests.support.browser import assert_accessible
from tests.support.waiting import eventually


def test_a_missing_file_an_error_another_host_and_a_nameless_button_are_noticed(devices, client):
    page = devices.phone()
    assert_accessible(page)
    page.evaluate("document.body.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)

    page.route("**/api/health", lambda route: route.fulfill(status=500))
    page.evaluate("Promise.all([fetch('static/page/absent.js'), fetch('api/health')])")
    page.evaluate("location = 'http://other.test/'")
    expected = ("404 from", "500 from", "asked another host")

    def are_all_noticed():
        page.wait_for_timeout(20)
        return all(any(fault.startswith(each) for fault in devices.faults) for each in expected)

    eventually(are_all_noticed)
    devices.faults.clear()
