/** The words of armies, their fights and their campaigns, in both languages. */

export const armiesEn = {
  party: {
    title: "Who goes?",
    count: "How many?",
    all: "All",
    most: "The most",
    allButOne: "Leave one",
    one: "Just one",
    more: (squad: string) => `One more: ${squad}`,
    fewer: (squad: string) => `One fewer: ${squad}`,
    allOrNone: (squad: string) => `All or none: ${squad}`,
    between: (least: number, most: number) =>
      least === most ? `Choose ${most}.` : `Choose ${least} to ${most}.`,
    going: "Going",
    staying: "Cannot go",
    tooFew: (least: number) =>
      least > 1 ? `At least ${least} must go.` : "None of this group can go there.",
    reckoning: "Working out the odds…",
    noOdds: "The odds could not be fetched.",
  },
  desk: {
    title: "Your cards",
    market: "Equipment",
    hand: "Hand",
    peek: "Peek",
    hide: "Hide",
    peekHelp: "Hold or tap to see your hand. Everyone else, look away.",
    empty: (socket: string) => `${socket}: empty`,
  },
  clash: {
    skip: "Skip to the result",
    fallen: "Fallen",
    striking: "Strikes",
    wipedOut: "Nobody left",
  },
  story: {
    open: "The story so far",
    now: "Now",
    faceDown: "Still to come",
    holdings: "Who holds what",
    nothing: "Nothing yet.",
    see: "See the story",
  },
};

export const armiesFr: typeof armiesEn = {
  party: {
    title: "Qui y va ?",
    count: "Combien ?",
    all: "Tous",
    most: "Le maximum",
    allButOne: "En laisser un",
    one: "Un seul",
    more: (squad) => `Un de plus : ${squad}`,
    fewer: (squad) => `Un de moins : ${squad}`,
    allOrNone: (squad) => `Tous ou aucun : ${squad}`,
    between: (least, most) =>
      least === most ? `Choisissez-en ${most}.` : `Choisissez-en de ${least} à ${most}.`,
    going: "Y vont",
    staying: "Ne peuvent pas",
    tooFew: (least) =>
      least > 1 ? `Il en faut au moins ${least}.` : "Personne dans ce groupe ne peut y aller.",
    reckoning: "Calcul des chances…",
    noOdds: "Les chances n’ont pas pu être obtenues.",
  },
  desk: {
    title: "Vos cartes",
    market: "Équipement",
    hand: "Main",
    peek: "Regarder",
    hide: "Cacher",
    peekHelp: "Maintenez ou touchez pour voir votre main. Les autres, regardez ailleurs.",
    empty: (socket) => `${socket} : vide`,
  },
  clash: {
    skip: "Passer au résultat",
    fallen: "Pertes",
    striking: "Frappe",
    wipedOut: "Plus personne",
  },
  story: {
    open: "L’histoire jusqu’ici",
    now: "En cours",
    faceDown: "À venir",
    holdings: "Qui détient quoi",
    nothing: "Rien pour l’instant.",
    see: "Voir l’histoire",
  },
};
