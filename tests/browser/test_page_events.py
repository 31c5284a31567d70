"""Events and the big screen, as an organiser, a class and a family meet them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.board_page import make_move
from tests.support.browser import assert_accessible, button, press, room_code, seat_route
from tests.support.client import answer
from tests.support.events import Guest, boards, open_event

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
_CUT_OFF = """() => [...document.querySelectorAll(".big-screen :is(bdi, .card, .big-block)")]
  .filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return isOutside || (part.matches("bdi") && part.scrollWidth > part.clientWidth + 2);
  })
  .map((part) => part.textContent)"""


def assert_fits(screen):
    screen.evaluate("document.fonts.ready")
    assert screen.evaluate(_CUT_OFF) == []


def enter_by_code(devices, code, name):
    phone = devices.phone()
    phone.locator("input[name=code]").fill(code)
    press(button(phone, "Join"))
    phone.get_by_label("Your name").fill(name)
    press(button(phone, "Join"))
    expect(phone.get_by_text("You are in.")).to_be_visible()
    return phone


def test_a_whole_swiss_is_run_by_its_organiser_and_followed_on_the_big_screen(devices, client):
    desk = devices.desktop("#/organise/neutron")
    desk.get_by_label("Title (optional)").fill("<b>Friday</b> club")
    press(button(desk, "Open the tournament"))
    desk.wait_for_url(re.compile(r"#/organiser/\d+"))
    code = desk.url.rpartition("/")[2]
    public = Guest(client, code, None, None)
    screen = devices.open(f"#/screen/{code}", **TELEVISION)
    anna = enter_by_code(devices, code, "Anna")
    others = {guest.seat: guest for guest in map(public.enter, ["Boris", "Vera", "Gleb"])}
    press(button(desk, "Rounds and timing"))
    desk.get_by_role("spinbutton", name="Rounds").fill("2")
    press(button(desk, "Done"))
    expect(screen.locator(".big-person")).to_have_text(["Anna", "Boris", "Vera", "Gleb"])
    expect(screen.get_by_role("heading", level=1)).to_have_text("<b>Friday</b> club")

    for number in (1, 2):
        press(button(desk, f"Start round {number}"))
        room = room_code(anna)
        expect(screen.locator(".big-tile .grid-board")).to_have_count(2)
        assert_fits(screen)
        paired = boards(public.look())
        own = [board["room"] for board in paired].index(room)
        rival = others[max(paired[own]["entrants"])]
        rival.in_room(room).act("resign")
        expect(anna.get_by_role("heading", name="You win!")).to_be_visible()
        expect(button(anna, "Rematch")).to_have_count(0)
        if number == 1:
            expect(anna.get_by_text("Your board has finished.")).to_be_visible()
        press(button(desk, f"Result of board {2 - own}"))
        press(desk.get_by_role("button", name="A draw"))

    expect(screen.locator(".big-step-1")).to_contain_text("Anna")
    assert_fits(screen)
    expect(anna.get_by_text("Your place: 1. Points: 2.")).to_be_visible()
    with desk.expect_download() as download:
        press(button(desk, "Results (CSV)"))
    assert "Anna" in download.value.path().read_text(encoding="utf-8-sig").splitlines()[1]
    for page in (anna, desk):
        assert_accessible(page)


def test_thirty_people_fit_on_one_page_and_more_take_turns(devices, client):
    organiser, _ = open_event(client, wait=0)
    names = [f"Александра Щербакова-Мышкина {n}" if n % 9 == 0 else f"Pupil {n}" for n in range(30)]
    organiser.act("add", names=names, phone=True)
    screen = devices.open(f"#/screen/{organiser.code}", **TELEVISION)
    expect(screen.locator(".big-person")).to_have_count(30)
    assert_fits(screen)
    organiser.act("add", names=["One more", "And another"], phone=True)
    expect(screen.locator(".big-pages i")).to_have_count(2)
    expect(screen.locator(".big-person")).to_have_count(16)
    organiser.act("withdraw", entrant=31)
    organiser.act("withdraw", entrant=32)
    organiser.act("next-round")
    expect(screen.locator(".big-tile .grid-board")).to_have_count(15)
    assert_fits(screen)


def test_a_screen_hosts_a_room_with_no_seat_and_no_secret(devices, client):
    screen = devices.open("#/screen?game=cross-clues&variant=dice", **TELEVISION)
    screen.wait_for_url(re.compile(r"#/screen/\d+"))
    code = screen.url.rpartition("/")[2]
    seats = [client.join(code, name) for name in "ABC"]
    expect(screen.get_by_text("A will start the game.")).to_be_visible()
    seats[0].act("start")
    giver = seats[seats[0].look()["view"]["giver"]]
    secret = giver.look()["view"]["secret"]
    giver.act("clue", clue="zeppelin")
    expect(screen.locator(".cc-big-word")).to_have_text("zeppelin")
    expect(screen.locator(".cc-big-lit")).to_have_count(0)
    next(seat for seat in seats if seat is not giver).act("guess", words=secret)
    expect(screen.locator(".cc-big-pair")).to_have_text(" + ".join(secret))
    assert_fits(screen)


def test_homework_is_solved_on_a_phone_and_marked_for_the_organiser(devices, client):
    puzzle = next(p for p in answer(client.get("/api/puzzles?game=splatter")) if p["turns"] == 1)
    (move, *_) = answer(client.get(f"/api/puzzles/{puzzle['id']}/solution"))["moves"]
    organiser, entrants = open_event(
        client, 1, format="puzzles", puzzles=[puzzle["id"]], homework=True
    )
    desk = devices.desktop(f"#/organiser/{organiser.code}?key={organiser.token}")
    pupil = devices.desktop(f"#/event/{organiser.code}?seat={entrants[1].token}")
    make_move(pupil, move)
    expect(pupil.get_by_text("You have solved them all!")).to_be_visible()
    expect(desk.locator(".organiser-marks td")).to_have_text("✓1")
    assert "?" not in desk.url + pupil.url


@pytest.mark.needs_server
def test_large_type_is_larger_and_outlasts_a_reload(devices):
    page = devices.phone("#/organise")
    press(button(page, "Settings"))
    press(page.get_by_text("Large, plain type"))
    page.reload()
    expect(page.get_by_role("heading", name="A tournament")).to_be_visible()
    assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 19
    assert_accessible(page)


def test_choosing_another_address_changes_the_invitation(devices, client):
    homes = ["http://192.168.1.5:8000/", "http://10.0.0.2:8000/"]
    told = client.get("/api/server").json()
    told |= {"address": homes[0], "addresses": homes, "system": "windows"}
    host = client.open_room("neutron")
    page = devices.desktop()
    page.route("**/api/server", lambda route: route.fulfill(json=told))
    page.goto(f"{client.base_url}{seat_route(host.code, host.token)}")
    before = page.locator(".invite-qr path").get_attribute("d")
    press(page.get_by_text("Phones can’t connect?"))
    expect(page.get_by_text("In Windows Security")).to_be_visible()
    press(page.locator("label", has_text="10.0.0.2:8000"))
    expect(page.get_by_text("or open 10.0.0.2:8000 and enter")).to_be_visible()
    assert page.locator(".invite-qr path").get_attribute("d") != before
