/**
 * Small things that several parts of the board draw.
 * @import { Play } from "./play.js"
 * @import { Clue } from "./view.js"
 */
import { h } from "../../../web/page/lib/dom.js";

const TINTS = ["blue", "red", "green", "violet", "amber"];

/** A player's team colour, or else one of their own. @param {Play} play @param {number} seat */
export function tintOf({ view }, seat) {
  const team = view.teams?.findIndex(({ seats }) => seats.includes(seat)) ?? -1;
  return TINTS[team < 0 ? seat % TINTS.length : team];
}

/** A player's initial, where a name will not fit. @param {Play} play @param {number} seat */
export function token(play, seat) {
  const name = play.table.name(seat);
  const initial = ([...name][0] ?? "").toUpperCase() + (/ (\d+)$/.exec(name)?.[1] ?? "");
  const props = { key: seat, class: tintOf(play, seat), title: name, "aria-hidden": true };
  return h("span.cc-token", props, h("span", null, initial));
}

/** @param {string[]} words */
export function pairText(words) {
  return words.join(" + ");
}

/** @param {Play} play @param {Clue} clue */
export function clueText({ t }, clue) {
  return clue.clue || t("clue.aloud");
}

/** For CSS to shrink a long word until it fits. @param {string[]} words */
export function fitting(...words) {
  const parts = words.flatMap((word) => word.split(" "));
  return { "--letters": Math.max(...parts.map((part) => part.length)) };
}

/** @param {Play} play @param {number[]} seats */
export function namesOf({ table }, seats) {
  return seats.map((seat) => table.name(seat));
}
