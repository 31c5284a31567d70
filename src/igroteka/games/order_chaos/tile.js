export default {
  name: { en: "Order and Chaos", ru: "Порядок и Хаос" },
  tagline: {
    en: "Make five in a row, or spoil it",
    ru: "Один строит пять в ряд, другой мешает",
  },
  solvable: true,
};
