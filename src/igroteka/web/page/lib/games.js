/**
 * The server's games, each with what its folder gives the page.
 * @import { GameModule, Tile } from "../contract.js"
 *
 * @typedef {object} Option As core/options.py declares it.
 * @property {string} name
 * @property {"choice" | "number" | "flag" | "text" | "list"} kind
 * @property {any} default
 * @property {(string | number)[]} choices
 * @property {number} low
 * @property {number} high
 * @property {Record<string, any[]>} only_if
 *
 * @typedef {Awaited<ReturnType<typeof describe>>} Game
 */
import { Refusal, fetchOnce } from "./api.js";
import { h, loadStyle, trusted } from "./dom.js";
import { language, loadTexts } from "./i18n.js";

/** @returns {Promise<Game[]>} */
export async function loadGames() {
  return Promise.all(JSON.parse(await fetchOnce("api/games")).map(describe));
}

/** @param {string | undefined} id */
export async function findGame(id) {
  const game = (await loadGames()).find((game) => game.id === id);
  if (!game) throw new Refusal({ code: "unknown-game" });
  return game;
}

/**
 * @param {{id: string, variants: string[], options: Option[], levels: number[],
 *   players: {min: number, max: number}, latecomers: boolean}} listed
 */
async function describe(listed) {
  const folder = new URL(`../../../games/${listed.id.replaceAll("-", "_")}/`, import.meta.url);
  const [module, art] = await Promise.all([
    import(`${folder}tile.js`),
    fetchOnce(`${folder}icon.svg`),
  ]);
  /** @type {Tile} */
  const tile = module.default;
  const ref = (/** @type {Element} */ holder) => holder.append(...trusted(art).children);
  return {
    ...listed,
    folder,
    name: tile.name[language()],
    tagline: tile.tagline[language()],
    solvable: tile.solvable ?? false,
    icon: () => h("span.art", { key: listed.id, "aria-hidden": true, ref }),
  };
}

/**
 * A game's code, style and texts.
 * @param {Game} game
 * @param {URL[]} folders More texts, for keys that the game lacks.
 */
export async function loadBoard(game, ...folders) {
  /** @type {GameModule} */
  const module = await import(`${game.folder}board.js`);
  const own = [game.folder, ...(module.shares ?? [])];
  const [t] = await Promise.all([
    loadTexts(...own, ...folders),
    ...[...own].reverse().map((folder) => loadStyle(`${folder}board.css`)),
  ]);
  return { module, t };
}
