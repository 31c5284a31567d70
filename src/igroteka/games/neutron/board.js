/**
 * @import { Table } from "../../web/page/contract.js"
 * @import { Kind } from "../board/kind.js"
 */
import { BOARD_FOLDER, createRoomBoard } from "../board/board.js";
import { drawPiece } from "./pieces.js";
import { createSurface, readMove } from "./surface.js";

export { createSheet } from "../board/board.js";
export const shares = [BOARD_FOLDER];

/** @type {Kind} */
export const kind = {
  sides: ["white", "black"],
  token: (side) => drawPiece(side === "white" ? "W" : "B"),
  piece: drawPiece,
  symbols: () => "WBN",
  singles: "N",
  sound: "move",
  createSurface,
  say(move, t) {
    const { step, from, to } = readMove(move);
    const parts = [step && t("say.neutron", { cell: step }), from && t("say.piece", { from, to })];
    return parts.filter(Boolean).join(", ");
  },
};

/** @param {Table} table */
export const createBoard = (table) => createRoomBoard(table, kind);
