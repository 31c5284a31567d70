/**
 * The field: ghosts on their way to the fortress.
 * @import { Table } from "../../../web/page/contract.js"
 * @import { Child } from "../../../web/page/lib/dom.js"
 * @import { Plan } from "./scenery.js"
 * @import { Card } from "./shapes.js"
 *
 * @typedef {object} Look How the present phase wants a card shown.
 * @property {unknown[]} [classes]
 * @property {number[]} [hitBy] Seats.
 * @property {string} [remark] For a screen reader.
 * @property {() => void} [choose]
 */
import { h } from "../../../web/page/lib/dom.js";
import { drawFortress, drawGhost, drawGround } from "./scenery.js";
import { COLUMNS, tintOf, viewOf } from "./shapes.js";

const GHOST_SHAPE = 48 / 44;

/** Where each card stands: those in one place share it in as large a grid as fits. @param {Card[]} cards @param {Plan} plan */
function arrange(cards, { height, left, wall, rows }) {
  const [across, down] = [(wall - left) / COLUMNS, height / rows];
  return (/** @type {Card} */ card) => {
    const crowd = cards.filter((c) => c.column === card.column && c.strength === card.strength);
    const fit = (/** @type {number} */ lines) =>
      Math.min(
        (across - 4) / Math.ceil(crowd.length / lines),
        (down - 3) / lines / GHOST_SHAPE,
        across * 0.66,
      );
    const lines = crowd.reduce(
      (best, _, index) => (fit(index + 1) > fit(best) ? index + 1 : best),
      1,
    );
    const [size, abreast, place] = [
      fit(lines),
      Math.ceil(crowd.length / lines),
      crowd.indexOf(card),
    ];
    const x = left + (card.column - 0.5) * across + ((place % abreast) - abreast / 2) * size;
    const y =
      (rows - card.strength + 0.5) * down +
      (Math.floor(place / abreast) - lines / 2) * size * GHOST_SHAPE;
    return { "--x": `${x}px`, "--y": `${y}px`, "--size": `${size}px`, "--step": card.id % 7 };
  };
}

/** @param {Table} table */
export function createSiege(table) {
  const { t } = table;
  let [width, height] = [0, 0];
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    table.redraw();
  });

  /** @param {Card} card */
  function describe({ letters, strength, column, needs }) {
    const isLost = needs > viewOf(table).players;
    const warning = isLost ? t("card.lost") : column === COLUMNS ? t("card.near") : "";
    return `${t("card", { letters, strength, column })} ${warning}`.trim();
  }

  /** @param {Card} card @param {Look} look @param {object} style */
  function drawCard(card, { classes = [], hitBy = [], remark = "", choose }, style) {
    const { players } = viewOf(table);
    const label = `${describe(card)} ${remark}`.trim();
    const marks = hitBy.map((seat) => h("i", { key: seat, class: tintOf(table, seat) }));
    return h(
      "li.spuk-card",
      {
        key: card.id,
        "data-card": card.id,
        class: [card.column === COLUMNS && "near", card.needs > players && "lost", ...classes],
        style,
      },
      drawGhost(card, players > 1),
      h("span.spuk-marks", null, marks),
      choose
        ? h("button", { type: "button", "aria-label": label, onclick: choose })
        : h("span.unseen", null, label),
    );
  }

  /** Those destroyed, and those who broke in, as the last round ended. @param {Plan} plan */
  function drawLeavers(plan) {
    const { last, players } = viewOf(table);
    const place = arrange(last?.cards ?? [], plan);
    return (last?.cards ?? [])
      .filter(({ left, column }) => left === 0 || column === COLUMNS)
      .map((card) => {
        const style = { ...place(card), ...(card.left ? { "--x": `${plan.wall}px` } : {}) };
        const props = { key: card.id, class: card.left ? "near breaking" : "dead fading", style };
        return h("li.spuk-card", { ...props, "aria-hidden": true }, drawGhost(card, players > 1));
      });
  }

  /** @param {(card: Card) => Look} look @param {Child} [cover] Hides the cards. */
  function draw(look, cover) {
    const { field, rows, damage, last, breaches } = viewOf(table);
    const wall = width - Math.min(Math.max(width * 0.13, 44), height * 0.3);
    const plan = { width, height, left: Math.max(16, width / 32), wall, rows: rows.length };
    const place = arrange(field, plan);
    const blow = { key: `after ${breaches.length}`, class: last?.damage && "struck" };
    return h(
      "div.spuk-field",
      {
        ref: (/** @type {Element} */ element) => sizes.observe(element),
        style: { "--rows": rows.length },
      },
      width > 0 && [
        h(
          "svg.spuk-ground",
          { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
          drawGround(plan),
          h("g.spuk-fortress", blow, drawFortress(plan, damage)),
        ),
        h(
          "ul.plain",
          { "aria-label": t("field"), hidden: Boolean(cover) },
          [
            ...drawLeavers(plan),
            ...field.map((card) => drawCard(card, look(card), place(card))),
          ].sort((a, b) => a.props.key - b.props.key),
        ),
      ],
      cover && h("div.spuk-cover", null, cover),
    );
  }

  return { draw, destroy: () => sizes.disconnect() };
}
