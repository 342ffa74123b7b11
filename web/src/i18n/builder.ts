/** The words of the army builder, in both languages. Those of its pages come from the game. */

export const builderEn = {
  builder: {
    own: "Build it",
    edit: (army: string) => `Edit: ${army}`,
    refused: "This army is impossible. Open it to see why.",
    pages: "Parts of the army",
    faulty: "has a fault",
    search: "Search by name",
    noMatch: "No card has such a name.",
    fewer: (name: string) => `Less: ${name}`,
    more: (name: string) => `More: ${name}`,
    show: "Show",
    done: "Done",
    asText: "As a line of text",
    textHelp: "To keep, to send or to paste. It shows the hand.",
    useText: "Use this text",
    restart: "Start again",
    restartQuestion: "Forget this army, and start from a new one?",
  },
};

export const builderFr: typeof builderEn = {
  builder: {
    own: "À composer",
    edit: (army) => `Modifier\u00a0: ${army}`,
    refused: "Cette armée est impossible. Ouvrez-la pour savoir pourquoi.",
    pages: "Parties de l’armée",
    faulty: "à corriger",
    search: "Chercher par nom",
    noMatch: "Aucune carte ne porte ce nom.",
    fewer: (name) => `Moins\u00a0: ${name}`,
    more: (name) => `Plus\u00a0: ${name}`,
    show: "Voir",
    done: "Terminé",
    asText: "En une ligne de texte",
    textHelp: "À garder, à envoyer ou à coller. La main y figure.",
    useText: "Utiliser ce texte",
    restart: "Recommencer",
    restartQuestion: "Oublier cette armée, et repartir d’une nouvelle\u00a0?",
  },
};
