export default {
  name: { en: "Splatter", ru: "Кляксы" },
  tagline: {
    en: "Splash away, but keep the last drop",
    ru: "Брызгайте, но сберегите последнюю каплю",
  },
  solvable: true,
};
