"""The analysis board's tree: editing it, keeping it, sending it, and pasting a game into it."""

from random import Random
from urllib.parse import quote

from playwright.sync_api import expect

from igroteka.boards.tree import ALL_NOTES, LONGEST_NOTE, MOST_MOVES
from igroteka.games.order_chaos import OrderChaos
from igroteka.rooms.records.pasted import read_pasted
from tests.support.board_page import expect_in_cell, make_move, paste_game
from tests.support.browser import assert_accessible, button, press
from tests.support.trees import grown, shape

NOTE = "Ёж} <img src=x onerror=alert(1)> (50%?) & \\"


def board(moves):
    return f"#/analysis/order-chaos?moves={quote(moves)}"


def expect_moves(page, main, others=()):
    expect(page.locator(".tree > button")).to_have_text(main)
    expect(page.locator(".variation > button")).to_have_text(list(others))


def expect_current(page, move):
    expect(page.locator(".tree [aria-current=step]")).to_have_text(move)


def test_a_variation_and_a_note_outlast_a_reload_and_travel_in_a_link_and_a_file(devices):
    page = devices.phone(board("Xa1 Ob2 Xc3") + "&step=1")
    make_move(page, "Of6")
    expect_current(page, "2. Of6")
    press(button(page, "Note"))
    page.get_by_label("Note on 2. Of6").fill(NOTE)

    def expect_all():
        expect_moves(page, ["1. Xa1", "2. Ob2", "3. Xc3"], ["2. Of6"])
        expect(page.locator(".tree-note")).to_have_text(NOTE)

    page.reload()
    expect_all()
    expect_current(page, "2. Of6")
    assert_accessible(page)
    page.evaluate("() => { navigator.share = async ({ text }) => (window.shared = text) }")
    press(button(page, "Share a link"))
    link = "#" + page.wait_for_function("() => window.shared").json_value().partition("#")[2]
    with page.expect_download() as saved:
        press(button(page, "Save"))

    page.goto(link[: link.index("&") - 3])
    expect(page.get_by_role("alert")).to_contain_text("This link is incomplete")
    page.goto(link + ").")
    expect_all()
    expect_current(page, "2. Of6")
    page.goto("#/history")
    page.locator("input[type=file]").set_input_files(saved.value.path())
    expect_all()


def test_variations_are_walked_by_keys_promoted_and_deleted_and_back_undoes_a_new_board(devices):
    page = devices.desktop(board("Xa1 Ob2 (Of6 Xe5 (Xd4)) Xc3"))
    make_move(page, "Oa6")
    expect_current(page, "4. Oa6")
    for key, reached in (
        ("ArrowLeft", "3. Xc3"),
        ("ArrowDown", "2. Of6"),
        ("ArrowRight", "3. Xe5"),
        ("ArrowUp", "3. Xd4"),
    ):
        page.keyboard.press(key)
        expect_current(page, reached)
    press(button(page, "Main line"))
    promoted = ["1. Xa1", "2. Of6", "3. Xd4"], ["2. Ob2", "3. Xc3", "4. Oa6", "3. Xe5"]
    expect_moves(page, *promoted)
    press(button(page, "2. Ob2"))
    expect_current(page, "2. Ob2")
    press(button(page, "Delete"))
    expect_moves(page, promoted[0], ["3. Xe5"])
    press(button(page, "Undo"))
    expect_current(page, "2. Ob2")

    press(button(page, "New board"))
    expect(button(page, "Back to your last analysis")).to_be_visible()
    page.go_back()
    expect_moves(page, *promoted)
    expect_current(page, "2. Ob2")


def test_a_pasted_game_is_kept_up_to_its_illegal_move_and_then_reviewed_with_its_notes(devices):
    page = devices.phone("#/analysis/neutron")
    paste_game(page, "1. B1–B4 2. c3-b3 d5-d3 3. a2,a1-d4")
    expect(page.get_by_role("alert")).to_contain_text("2, “c3-b3 d5-d3”, cannot be played. A piece")
    expect_moves(page, ["1. b1-b4"])
    press(button(page, "Correct the text"))
    box = page.locator("dialog textarea")
    box.fill(box.input_value().replace("d3", "d2"))
    press(button(page, "Open"))
    expect_in_cell(page, "a2", "neutron")
    expect(page.get_by_role("alert")).to_have_count(0)

    paste_game(page, "Game: splatter\nBBB./BA../A... A\nb2 a2*")
    expect_moves(page, ["1. b2", "2. a2*"])
    press(button(page, "Review the game"))
    expect(page.locator(".tree > .red")).to_contain_text("1. b2")
    press(button(page, "Note"))
    page.locator(".tree-noting textarea").fill("Look first")
    press(button(page, "Done"))
    page.reload()
    expect(page.locator(".review")).to_be_visible()
    expect(page.locator(".tree-note")).to_have_text("Look first")


def test_the_page_writes_any_tree_as_it_is_read_and_has_the_same_limits(devices):
    page, chance = devices.desktop("#/analysis"), Random(24)
    trees = [grown(OrderChaos.start(), chance) for _ in range(40)]
    listed = [[vars(node) for node in tree.nodes] for tree in trees]
    script = """async ([listed, most, longest, total]) => {
      const { Tree } = await import("./static/page/screens/analysis/tree.js");
      const kept = listed.map((nodes) => Tree.from(JSON.parse(JSON.stringify(Tree.from(nodes)))));
      const full = new Tree();
      const line = Array(most).fill("a");
      full.checkRoom(line);
      full.add(line);
      const room = [full.roomForNote(full)];
      full.children[0].note = "a".repeat(total - 1);
      room.push(full.roomForNote(full));
      try { full.checkRoom(["b"]); } catch ({ code }) { room.push(code); }
      return [kept.map((tree) => tree.text()), room];
    }"""
    texts, room = page.evaluate(script, [listed, MOST_MOVES, LONGEST_NOTE, ALL_NOTES])
    read = [read_pasted(f"Position: start\n{text}", "order-chaos").tree for text in texts]
    assert list(map(shape, read)) == list(map(shape, trees))
    assert room == [LONGEST_NOTE, 1, "many-moves"]
