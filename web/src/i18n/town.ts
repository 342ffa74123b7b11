/** The words of the town screen, in both languages. */

export const townEn = {
  town: {
    towns: "Towns",
    buildings: "Buildings",
    army: "Army",
    see: "See the town",
    resume: "Back to the choice",
    available: "Available",
    spent: "Spent",
    fighters: "Who fights",
    allPairings: (count: number) => `Show all ${count} pairs`,
    gives: "gives",
  },
};

export const townFr: typeof townEn = {
  town: {
    towns: "Villes",
    buildings: "Bâtiments",
    army: "Armée",
    see: "Voir la ville",
    resume: "Revenir au choix",
    available: "Disponible",
    spent: "Dépensé",
    fighters: "Qui combat",
    allPairings: (count) => `Voir les ${count} paires`,
    gives: "contre",
  },
};
