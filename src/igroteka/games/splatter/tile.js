export default {
  name: { en: "Splatter", ru: "Кляксы" },
  tagline: {
    en: "Splash, and keep the last drop",
    ru: "Брызгайте, но сберегите последнюю каплю",
  },
  solvable: true,
};
