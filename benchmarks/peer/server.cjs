// Order and Chaos on boardgame.io, with its defaults: state is kept in memory only.
// Usage: node server.cjs PORT
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const SIZE = 6;
const LINES = [];
for (const [across, up] of [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
]) {
  for (let cell = 0; cell < SIZE * SIZE; cell++) {
    const file = (cell % SIZE) + 4 * across;
    const rank = Math.floor(cell / SIZE) + 4 * up;
    if (file < SIZE && rank >= 0 && rank < SIZE) {
      LINES.push([0, 1, 2, 3, 4].map((step) => cell + step * (across + SIZE * up)));
    }
  }
}

const anyLine = (cells, fits) =>
  LINES.some((line) => ["X", "O"].some((symbol) => line.every((at) => fits(cells[at], symbol))));

const orderAndChaos = {
  name: "order-chaos",
  setup: () => ({ cells: Array(SIZE * SIZE).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    write({ G }, cell, symbol) {
      if (G.cells[cell] !== null || !["X", "O"].includes(symbol)) return INVALID_MOVE;
      G.cells[cell] = symbol;
    },
  },
  endIf({ G }) {
    const cells = [...G.cells];
    if (anyLine(cells, (held, symbol) => held === symbol)) return { winner: "0" };
    if (!anyLine(cells, (held, symbol) => held === symbol || held === null)) return { winner: "1" };
  },
};

const address = { port: Number(process.argv[2]), host: "127.0.0.1" };
Server({ games: [orderAndChaos], origins: false }).run({ port: address });
