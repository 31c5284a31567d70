export default {
  name: { en: "Order and Chaos", ru: "Порядок и Хаос" },
  tagline: {
    en: "One builds five in a row, one spoils it",
    ru: "Один строит пять в ряд, другой мешает",
  },
  solvable: true,
};
