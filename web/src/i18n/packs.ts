/** What the lobby and the table say of packs. The workshop's own words come with its code. */

export const packsEn = {
  packs: {
    pack: "Pack",
    builtIn: "Built-in pack",
    named: (name: string) => `Pack: ${name}`,
    workshop: "Workshop",
    invitation: "Put in your own cards",
    edit: "Edit in the workshop",
    makeScenario: "Make a scenario from this one",
    made: "Scenarios of this pack",
    usual: "One of the game’s own",
  },
};

export const packsFr: typeof packsEn = {
  packs: {
    pack: "Pack",
    builtIn: "Pack d’origine",
    named: (name) => `Pack\u00a0: ${name}`,
    workshop: "Atelier",
    invitation: "Mettre vos propres cartes",
    edit: "Modifier dans l’atelier",
    makeScenario: "Créer un scénario à partir de celui-ci",
    made: "Scénarios de ce pack",
    usual: "L’un de ceux du jeu",
  },
};
