/**
 * @import { Table } from "../../web/page/contract.js"
 * @import { Kind } from "../board/kind.js"
 */
import { h } from "../../web/page/lib/dom.js";
import { BOARD_FOLDER, createRoomBoard } from "../board/board.js";
import { createSurface, drawSymbol } from "./surface.js";

export { createSheet } from "../board/board.js";
export const shares = [BOARD_FOLDER];

/** @type {Record<string, string>} */
const TOKENS = {
  order: "M-34-26H34M-34 0H34M-34 26H34",
  chaos: "M-36 18C-20-60 50-20 8 8S-44-30-4-26 30 50 2 32 20-10 38-28",
};

/** @type {Kind} */
export const kind = {
  sides: ["order", "chaos"],
  token: (side) => h("path.pen", { d: TOKENS[side], "stroke-width": 9 }),
  piece: (symbol) => drawSymbol(symbol, symbol),
  symbols: (variant) => (variant === "juell" ? "XOJB" : "XO"),
  sound: "write",
  createSurface,
  say: (move, t) => t("say", { symbol: t(`symbol.${move[0]}`), cell: move.slice(1) }),
};

/** @param {Table} table */
export const createBoard = (table) => createRoomBoard(table, kind);
