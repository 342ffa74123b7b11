/** The words of the lobby's shelf and of cooperative tables, in both languages. */

const moves = (count: number) => (count === 1 ? "a move" : `${count} moves`);
const coups = (count: number) => (count === 1 ? "un coup" : `${count} coups`);

export const teamEn = {
  team: {
    atThisScreen: "Players at this screen",
    nothingToDecide: "has nothing to decide",
    changeMind: "Change my mind",
    openMoves: "Take back a move",
    openMovesHelp:
      "A move goes with its player’s later moves. The others’ moves stay if they can, and anyone who would lose one is asked first.",
    noOpenMove: "A roll or a revealed card has made every move final.",
    fromHere: "Take back from here",
    silentMove: (name: string) => `A move by ${name}.`,
    request: "Request to take back",
    asks: (name: string, count: number) => `${name} asks to take back ${moves(count)}`,
    doYouAgree: (name: string) => `${name}, do you agree?`,
    agree: "Agree",
    refuse: "Refuse",
    withdraw: "Withdraw the request",
    waitingFor: (name: string) => `Waiting for ${name} to answer…`,
    verdicts: {
      done: (name: string, count: number) => `${name} took back ${moves(count)}.`,
      refused: (name: string) => `${name} would rather keep their moves.`,
      withdrawn: (name: string) => `${name} withdrew the request.`,
      lapsed: () => "The game has moved on: those moves can no longer be taken back.",
    },
    botsHeld: "The bots are waiting for you.",
    releaseBots: "Let the bots play",
    won: "Won by the team",
    lost: "Lost by the team",
    seatHelp: "Whoever opens this link joins your team in this seat.",
    spectatorHelp: "This link shows the table, but cannot play.",
  },
};

export const teamFr: typeof teamEn = {
  team: {
    atThisScreen: "Joueurs sur cet écran",
    nothingToDecide: "n’a rien à décider",
    changeMind: "Changer d’avis",
    openMoves: "Revenir sur un coup",
    openMovesHelp:
      "Un coup repris emporte les suivants du même joueur. Ceux des autres restent si possible, et quiconque en perdrait un doit d’abord accepter.",
    noOpenMove: "Un tirage ou une carte révélée a rendu tous les coups définitifs.",
    fromHere: "Annuler à partir d’ici",
    silentMove: (name) => `Un coup de ${name}.`,
    request: "Demande de reprise",
    asks: (name, count) => `${name} demande à reprendre ${coups(count)}`,
    doYouAgree: (name) => `${name}, d’accord ?`,
    agree: "Accepter",
    refuse: "Refuser",
    withdraw: "Retirer la demande",
    waitingFor: (name) => `Réponse attendue : ${name}…`,
    verdicts: {
      done: (name, count) => `${name} a repris ${coups(count)}.`,
      refused: (name) => `${name} préfère garder ses coups.`,
      withdrawn: (name) => `${name} a retiré sa demande.`,
      lapsed: () => "La partie a avancé : ces coups ne peuvent plus être repris.",
    },
    botsHeld: "Les bots vous attendent.",
    releaseBots: "Laisser jouer les bots",
    won: "Gagnée par l’équipe",
    lost: "Perdue par l’équipe",
    seatHelp: "Qui ouvre ce lien rejoint votre équipe à cette place.",
    spectatorHelp: "Ce lien montre la table, sans permettre de jouer.",
  },
};
