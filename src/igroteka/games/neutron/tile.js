export default {
  name: { en: "Neutron", ru: "Нейтрон" },
  tagline: { en: "Coax the neutron to your own row", ru: "Заманите нейтрон в свой ряд" },
  solvable: true,
};
