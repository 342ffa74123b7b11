/** The words of people who play apart, in both languages. */

export const companyEn = {
  menu: "Table menu",
  presence: {
    here: "connected",
    away: "not connected",
    bot: "a bot plays",
    resigned: "resigned",
    spectators: (count: number) => `${count} ${count === 1 ? "spectator" : "spectators"}`,
  },
  chat: {
    title: "Chat",
    unread: (count: number) => `${count} new ${count === 1 ? "message" : "messages"}`,
    none: "Nobody has said anything yet. Everyone at the table reads this chat, spectators included.",
    earlier: "Earlier messages",
    fresh: "New",
    host: "Host",
    write: "Write to the table",
    send: "Send",
    readOnly: "Spectators can read the chat, but not write.",
  },
  recap: {
    title: "Since your last visit",
    since: (when: string) => `You last looked on ${when}.`,
    earlier: (count: number) => `${count} earlier ${count === 1 ? "line is" : "lines are"} in the log.`,
    resume: "Back to the game",
  },
  seats: {
    title: "Seats",
    atScreen: "at the host’s screen",
    bot: "Bot",
    toBot: "Hand to a bot",
    toBotQuestion: (name: string) =>
      `A bot will play for ${name}, who can still watch, chat and take the seat back at any time.`,
    handBack: "Hand back",
    takeBack: "Take my seat back",
    standingIn: (name: string) => `A bot is playing for ${name}.`,
    youResigned: "You have resigned. A bot plays your seat to the end.",
    newLink: "New link",
    newLinkQuestion: (name: string) =>
      `The link of ${name} will stop working at once, even where it is open. Send them the new one.`,
    spectatorsQuestion: "The spectators’ link will stop working at once, even where it is open.",
    byLink: "Play by link",
    byLinkQuestion: (name: string) => `${name} will leave this screen for good, and play from a link.`,
    seatSomeone: "Seat a person",
    seatSomeoneQuestion: (name: string) =>
      `${name} will stop playing, and the game will wait for the person to whom you send the link.`,
  },
  resign: {
    verb: "Resign",
    who: "Who resigns",
    listed: (names: string) => `Resigned: ${names}`,
    question: (name: string) => `${name}, resign from this game? That cannot be undone.`,
    rivalWins: (name: string) => `${name} wins at once.`,
    ends: "The game ends at once, with no winner.",
    goesOn: "A bot plays your seat to the end. You can watch and chat, but cannot win.",
    campaign: "In a campaign, this goes for the whole campaign.",
    pause: "To take a break, just close the page: the game is saved.",
  },
};

export const companyFr: typeof companyEn = {
  menu: "Menu de la table",
  presence: {
    here: "en ligne",
    away: "hors ligne",
    bot: "un bot joue",
    resigned: "a abandonné",
    spectators: (count) => `${count} ${count > 1 ? "spectateurs" : "spectateur"}`,
  },
  chat: {
    title: "Discussion",
    unread: (count) => `${count} ${count > 1 ? "nouveaux messages" : "nouveau message"}`,
    none: "Personne n’a encore rien dit. Toute la table lit cette discussion, spectateurs compris.",
    earlier: "Messages précédents",
    fresh: "Nouveau",
    host: "Hôte",
    write: "Écrire à la table",
    send: "Envoyer",
    readOnly: "Les spectateurs lisent la discussion, mais n’y écrivent pas.",
  },
  recap: {
    title: "Depuis votre dernière visite",
    since: (when) => `Vous avez regardé pour la dernière fois le ${when}.`,
    earlier: (count) =>
      `Le journal a ${count} ${count > 1 ? "lignes plus anciennes" : "ligne plus ancienne"}.`,
    resume: "Retour à la partie",
  },
  seats: {
    title: "Places",
    atScreen: "à l’écran de l’hôte",
    bot: "Bot",
    toBot: "Confier à un bot",
    toBotQuestion: (name) =>
      `Un bot jouera pour ${name}, qui pourra toujours regarder, discuter et reprendre sa place.`,
    handBack: "Rendre la place",
    takeBack: "Reprendre ma place",
    standingIn: (name) => `Un bot joue pour ${name}.`,
    youResigned: "Vous avez abandonné. Un bot tient votre place jusqu’à la fin.",
    newLink: "Nouveau lien",
    newLinkQuestion: (name) =>
      `${name} perdra aussitôt son lien, même là où il est ouvert. Envoyez-lui le nouveau.`,
    spectatorsQuestion: "Le lien des spectateurs cessera aussitôt de fonctionner, même là où il est ouvert.",
    byLink: "Jouer par lien",
    byLinkQuestion: (name) => `${name} quittera cet écran pour de bon, et jouera par lien.`,
    seatSomeone: "Inviter quelqu’un",
    seatSomeoneQuestion: (name) =>
      `${name} cessera de jouer, et la partie attendra la personne à qui vous enverrez le lien.`,
  },
  resign: {
    verb: "Abandonner",
    who: "Qui abandonne",
    listed: (names) => `Abandon : ${names}`,
    question: (name) => `${name}, abandonner cette partie ? C’est sans retour.`,
    rivalWins: (name) => `${name} gagne aussitôt.`,
    ends: "La partie s’arrête aussitôt, sans vainqueur.",
    goesOn: "Un bot tient votre place jusqu’à la fin. Vous pourrez regarder et discuter, mais pas gagner.",
    campaign: "Dans une campagne, cela vaut pour toute la campagne.",
    pause: "Pour faire une pause, il suffit de fermer la page : la partie est enregistrée.",
  },
};
