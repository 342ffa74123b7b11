/** The words of hints, in both languages. */

export const all = (names: string[], language: string) => new Intl.ListFormat(language).format(names);

export const hintsEn = {
  hints: {
    title: "Hints",
    ask: "Hint",
    off: "Hints are off until everyone agrees",
    thinking: "Thinking…",
    suggestion: (move: string) => `Hint: ${move}`,
    follow: "Play it",
    help: "A hint shows what the hard bot would play, knowing only what you know. Everyone may use them, or nobody.",
    waitingFor: (names: string[]) => `Still to agree: ${all(names, "en-GB")}.`,
    on: "Hints are on for everyone.",
    agrees: (name: string) => `${name} agrees`,
    request: (names: string[], asked: string) =>
      `${all(names, "en-GB")} would like hints for everyone. ${asked}, do you agree?`,
    refuse: "No hints",
    turnOff: "Turn hints off",
  },
};

export const hintsFr: typeof hintsEn = {
  hints: {
    title: "Conseils",
    ask: "Conseil",
    off: "Pas de conseils sans l’accord de tous",
    thinking: "Réflexion…",
    suggestion: (move) => `Conseil : ${move}`,
    follow: "Jouer ce coup",
    help: "Un conseil montre ce que jouerait le bot difficile, qui n’en sait pas plus que vous. Tout le monde y a droit, ou personne.",
    waitingFor: (names) => `Accord attendu : ${all(names, "fr")}.`,
    on: "Tout le monde a droit aux conseils.",
    agrees: (name) => `${name} accepte`,
    request: (names, asked) =>
      `${all(names, "fr")} ${names.length > 1 ? "proposent" : "propose"} des conseils pour tous. ${asked}, d’accord ?`,
    refuse: "Pas de conseils",
    turnOff: "Couper les conseils",
  },
};
