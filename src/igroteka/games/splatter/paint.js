/** Drops and splashes. The two colours' drops differ in shape too. */
import { h } from "../../web/page/lib/dom.js";
import { blot, wobble } from "../../web/page/lib/sketch.js";

/** @type {Record<string, string>} */
export const TINTS = { A: "blue", B: "red" };

const TEAR = "M1-37C10-20 27-6 27 10 27 25 15 35 0 35S-27 25-27 10C-27-7-7-19 1-37Z";
const TEAR_GLINT = "M-16 9C-16 16-12 22-5 24";
const BEAD = blot(0, 2, 31, "bead", 0.04);

/** Around the origin. @param {string} symbol */
export function drawDrop(symbol) {
  return h(
    "g.splatter-drop",
    { class: TINTS[symbol] },
    h("path", { d: symbol === "A" ? TEAR : BEAD }),
    symbol === "A"
      ? h("path.splatter-glint", { d: TEAR_GLINT })
      : h("circle.splatter-glint", { cy: 2, r: 13 }),
  );
}

/** @type {Map<string, {blots: string, runs: string}>} */
const splashes = new Map();

/**
 * Ink thrown from the origin to each of these places, with stray droplets.
 * @param {number[][]} places
 * @param {string} seed
 */
export function drawSplash(places, seed) {
  const key = `${seed} ${places}`;
  const shape = splashes.get(key) ?? splashShape(places, seed);
  splashes.set(key, shape);
  return [h("path", { d: shape.blots }), h("path.pen.splatter-runs", { d: shape.runs })];
}

/** @param {number[][]} places @param {string} seed */
function splashShape(places, seed) {
  const next = wobble(seed);
  const blots = places.flatMap(([x, y], index) => {
    const radius = x || y ? 31 : places.length > 1 ? 54 : 33;
    const angle = next() * Math.PI;
    return [
      blot(x, y, radius, seed + index, 0.34),
      blot(x + 44 * Math.cos(angle), y + 44 * Math.sin(angle), 4.5 + 2 * next(), seed),
    ];
  });
  const runs = places.map(
    ([x, y]) => `M0 0Q${x / 2 + next() * 12} ${y / 2 + next() * 12} ${x} ${y}`,
  );
  return { blots: blots.join(""), runs: runs.join("") };
}

/** A pattern as nine small squares. @param {number[][]} steps */
export function drawPattern(steps) {
  return [-1, 0, 1].flatMap((x) =>
    [-1, 0, 1].map((y) => {
      const isHit = steps.some((step) => step[0] === x && step[1] === y);
      return h("circle", { cx: x * 33, cy: y * 33, r: isHit ? 14 : 4, fill: "currentColor" });
    }),
  );
}
