/** The words of heroes, their map and their belongings, in both languages. */

export const heroesEn = {
  map: {
    boards: "Maps",
    follow: "Back to the hero",
  },
  hero: {
    title: "Hero board",
    map: "Map",
    shop: "Shop",
    hero: "Hero",
    offers: "Offers",
    tokens: "Action tokens",
    locked: (berth: string) => `${berth}: locked`,
    spent: "Unavailable",
    soldOut: "Nothing here.",
    atHand: "You can use",
  },
  duel: {
    rolling: "Rolls",
    party: "Heroes",
    row: "Enemies",
    fallen: "Fallen",
    attacks: (hero: string) => `Attacks ${hero}`,
    die: (face: string) => `Die: ${face}`,
  },
  agenda: {
    title: "Goal and rounds",
    rounds: "Rounds",
    round: (number: number) => `Round ${number}`,
    met: "Done",
    states: { open: "Not yet", done: "Done", failed: "Missed" },
    show: "Show on the map",
  },
};

export const heroesFr: typeof heroesEn = {
  map: {
    boards: "Cartes",
    follow: "Revenir au héros",
  },
  hero: {
    title: "Plateau du héros",
    map: "Carte",
    shop: "Étal",
    hero: "Héros",
    offers: "Offres",
    tokens: "Jetons d’action",
    locked: (berth) => `${berth} : verrouillé`,
    spent: "Indisponible",
    soldOut: "Rien ici.",
    atHand: "Vous pouvez utiliser",
  },
  duel: {
    rolling: "Aux dés",
    party: "Héros",
    row: "Ennemis",
    fallen: "À terre",
    attacks: (hero) => `Attaque ${hero}`,
    die: (face) => `Dé : ${face}`,
  },
  agenda: {
    title: "Objectif et manches",
    rounds: "Manches",
    round: (number) => `Manche ${number}`,
    met: "Accompli",
    states: { open: "Pas encore", done: "Fait", failed: "Manqué" },
    show: "Voir sur la carte",
  },
};
