/** @type {import("../../web/page/contract.js").Tile} */
export default {
  name: { en: "Cross Clues", ru: "Перекрёстки" },
  tagline: { en: "One clue that links two words", ru: "Одна подсказка на два слова" },
};
