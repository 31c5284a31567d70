/**
 * The shape of what views.py sends.
 *
 * @typedef {{seat: number, words: string[] | null, unknown?: boolean}} Answer
 *
 * @typedef {object} Clue
 * @property {number} number
 * @property {number} giver
 * @property {string} clue Empty if it was given aloud.
 * @property {{code: string, word: string} | null} fault
 * @property {Answer[]} answers
 *
 * @typedef {Clue & {guessers: number[], pointing: Answer[]}} OpenClue
 * @typedef {Clue & {fate: "found" | "missed" | "struck", finder: number | null,
 *   words: string[] | null}} ClosedClue
 *
 * @typedef {object} View
 * @property {"dice" | "free" | "clock" | "coop"} variant
 * @property {"table" | "columns" | "circle"} layout
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {string[] | null} secret
 * @property {number[]} scores
 * @property {number[]} seats
 * @property {number[]} givers
 * @property {OpenClue[]} open
 * @property {ClosedClue[]} closed
 * @property {number | null} deadline
 * @property {number | null} stop_offer
 * @property {number} round In dice and free.
 * @property {number} turns
 * @property {{seats: number[], left: number}[]} teams In clock.
 * @property {number} turn
 * @property {boolean} started
 * @property {number} unplayed In coop.
 */

/** @param {string[] | null | undefined} a @param {string[] | null | undefined} b */
export function samePair(a, b) {
  return a?.length === 2 && b?.length === 2 && a.every((word) => b.includes(word));
}

/** Whether the giver picks the pair, rather than being dealt it. @param {View} view */
export function giverChooses(view) {
  return view.variant === "free" || view.variant === "clock";
}

/** @param {View} view */
export function isFinished(view) {
  return view.givers.length + view.open.length === 0;
}
