/** The words of a server that others visit, in both languages. */

export const limitsEn = {
  no_socket:
    "The server answers, but its live connection is blocked. Try another network, or ask its owner to let WebSockets through the proxy.",
  server_full: "This server holds as many games as it may. Ask its owner to delete some.",
  too_deep: "The request is nested too deeply.",
  too_many_bot_games: "Enough bots are playing among themselves for now. Seat a person, or try again later.",
  too_many_games: "Many games have just been started from your network. Try again in a minute.",
  too_many_reports: "Many problems have just been reported from your network. Try again in a few minutes.",
  too_many_hints: "Many hints have just been asked for from your network. Ask again in a few seconds.",
  too_many_photos: "Many photos have just been sent from your network. Try again in a minute.",
  too_many_requests: "Too many requests are coming from your network. Wait a moment.",
  too_many_sockets: "Too many games are open on your network. Close a few tabs.",
};

export const limitsFr: typeof limitsEn = {
  no_socket:
    "Le serveur répond, mais sa connexion en direct est bloquée. Essayez un autre réseau, ou demandez à son propriétaire de laisser passer les WebSockets dans le proxy.",
  server_full: "Ce serveur a atteint sa limite de parties. Demandez à son propriétaire d’en supprimer.",
  too_deep: "La demande est trop imbriquée.",
  too_many_bot_games:
    "Assez de bots jouent entre eux pour le moment. Ajoutez une personne, ou réessayez plus tard.",
  too_many_games:
    "Beaucoup de parties viennent d’être lancées depuis votre réseau. Réessayez dans une minute.",
  too_many_reports:
    "Beaucoup de problèmes viennent d’être signalés depuis votre réseau. Réessayez dans quelques minutes.",
  too_many_hints:
    "Beaucoup de conseils viennent d’être demandés depuis votre réseau. Redemandez dans quelques secondes.",
  too_many_photos:
    "Beaucoup de photos viennent d’être envoyées depuis votre réseau. Réessayez dans une minute.",
  too_many_requests: "Trop de demandes viennent de votre réseau. Patientez un instant.",
  too_many_sockets: "Trop de parties sont ouvertes sur votre réseau. Fermez quelques onglets.",
};

export const hostingEn = {
  visitor: {
    none: "The games that you start or join in this browser will be listed here.",
    playing: (name: string) => `You play as ${name}.`,
    watching: "You are watching.",
    forget: "Forget",
    forgetQuestion: (name: string) =>
      `Forget “${name}” in this browser? The game goes on, but you will need its link to come back.`,
  },
  owner: {
    pitch: "Is this your server? The owner sees every game, and looks after packs.",
    enter: "Enter the owner’s key",
    key: "Owner’s key",
    whereFrom: "To see it, run this on the server’s machine:",
    wrong: "This is not the key of this server’s owner.",
    share: "Be the owner on another device",
    linkHelp: "Whoever opens this link can read and delete every game and pack: keep it to yourself.",
    leave: "Forget the owner’s key",
  },
};

export const hostingFr: typeof hostingEn = {
  visitor: {
    none: "Les parties que vous lancez ou rejoignez dans ce navigateur figureront ici.",
    playing: (name) => `Votre place\u00a0: ${name}.`,
    watching: "Vous regardez.",
    forget: "Oublier",
    forgetQuestion: (name) =>
      `Oublier «\u00a0${name}\u00a0» dans ce navigateur\u00a0? La partie continue, mais il vous faudra son lien pour y revenir.`,
  },
  owner: {
    pitch: "C’est votre serveur\u00a0? Son propriétaire voit toutes les parties et gère les packs.",
    enter: "Saisir la clé du propriétaire",
    key: "Clé du propriétaire",
    whereFrom: "Pour l’afficher, lancez ceci sur la machine du serveur\u00a0:",
    wrong: "Ce n’est pas la clé du propriétaire de ce serveur.",
    share: "Être propriétaire sur un autre appareil",
    linkHelp:
      "Ce lien permet de lire et de supprimer toutes les parties et tous les packs\u00a0: gardez-le pour vous.",
    leave: "Oublier la clé du propriétaire",
  },
};
