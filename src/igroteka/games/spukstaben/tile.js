/** @type {import("../../web/page/contract.js").Tile} */
export default {
  name: { en: "Spukstaben", ru: "Шпукштабен" },
  tagline: { en: "Defend the fortress with words", ru: "Отстойте крепость словами" },
};
