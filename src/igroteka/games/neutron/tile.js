export default {
  name: { en: "Neutron", ru: "Нейтрон" },
  tagline: { en: "Coax the neutron home", ru: "Заманите нейтрон в свой ряд" },
  solvable: true,
};
