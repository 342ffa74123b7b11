/** The words of a game's history, of going back, and of faults and their reports, in both languages. */

import { all } from "./hints.ts";

export const historyEn = {
  history: {
    title: "Step through the game",
    past: "Past",
    start: "The game begins.",
    step: "Step",
    stepOf: (step: number, last: number) => `Step ${step} of ${last}`,
    first: "First step",
    previous: "Previous step",
    next: "Next step",
    last: "Last step",
    play: "Play the steps",
    pause: "Pause",
    atLine: "See the board at this line",
    fromLastVisit: "Watch it on the board",
    fromHere: "Play again from here…",
    toPresent: "Back to the present",
    awaited: "You are awaited",
  },
  goBack: {
    open: "Go back…",
    title: (step: number) => (step ? `Go back to step ${step}?` : "Go back to the start?"),
    loses: (steps: number) =>
      steps > 1
        ? `The last ${steps} steps will be lost, for everyone.`
        : steps
          ? "The last step will be lost, for everyone."
          : "Only the choices made since this step will be lost.",
    lost: "What will be lost",
    earlier: (count: number) => (count === 1 ? "One earlier line, then:" : `${count} earlier lines, then:`),
    seen: "seen",
    chance:
      "Cards shown since cannot be unseen, and hands go back as they were. Face-down decks are shuffled again, and dice will be rolled afresh.",
    needs: (names: string[]) => `${all(names, "en-GB")} must agree. Play waits for the answer.`,
    alone: "The bots have no say. It will be noted in the table’s chat.",
    look: "See that position",
    ask: "Ask to go back",
    confirm: "Go back",
    request: "Request to go back",
    asks: (name: string, step: number) => `${name} asks to go back to step ${step}`,
  },
  faults: {
    title: "A fault in the game",
    move: "A rule failed on that move, so it was not played, and nothing is lost. You can play another move.",
    onlyMove: "A rule failed on your only move, so it was not played. Going back may lead round the fault.",
    bot: (name: string) => `${name} cannot play: a rule fails on each of its moves. Nothing is lost.`,
    scene: "Tablée failed to draw this position. The game is intact, and can go on.",
    position: (step: number, last: number) =>
      `The latest position (step ${last}) is damaged, or comes from other rules. This is step ${step}, from which the game can go on.`,
  },
  report: {
    title: "Report a problem",
    question: "What happened, and what did you expect?",
    help: "You get a file to pass on. It reproduces the game as you see it: others’ hidden cards and the coming dice are drawn afresh. The true game stays on this server, for its owner.",
    send: "Make the report",
    done: (id: string) =>
      `Report ${id} is in your downloads. Give the file to whoever runs this server, or attach it to a bug report.`,
    again: "Download it again",
    resume: "Back to the game",
    kept: (count: number) => `Problems reported (${count})`,
    keptHelp:
      "Each file is the true game, with every secret: opening one may spoil a game that you are playing.",
    download: (id: string) => `Download report ${id}`,
  },
};

export const historyFr: typeof historyEn = {
  history: {
    title: "Revoir la partie",
    past: "Passé",
    start: "La partie commence.",
    step: "Étape",
    stepOf: (step, last) => `Étape ${step} sur ${last}`,
    first: "Première étape",
    previous: "Étape précédente",
    next: "Étape suivante",
    last: "Dernière étape",
    play: "Faire défiler les étapes",
    pause: "Pause",
    atLine: "Voir le plateau à cette ligne",
    fromLastVisit: "Revoir sur le plateau",
    fromHere: "Rejouer d’ici…",
    toPresent: "Retour au présent",
    awaited: "On vous attend",
  },
  goBack: {
    open: "Revenir en arrière…",
    title: (step) => (step ? `Revenir à l’étape ${step} ?` : "Revenir au début\u00a0?"),
    loses: (steps) =>
      steps > 1
        ? `Les ${steps} dernières étapes seront perdues, pour tout le monde.`
        : steps
          ? "La dernière étape sera perdue, pour tout le monde."
          : "Seuls les choix faits depuis cette étape seront perdus.",
    lost: "Ce qui sera perdu",
    earlier: (count) =>
      count === 1 ? "Une ligne plus ancienne, puis :" : `${count} lignes plus anciennes, puis :`,
    seen: "vu",
    chance:
      "Les cartes montrées depuis ont été vues, et les mains redeviennent ce qu’elles étaient. Les pioches sont remélangées, et les dés seront relancés.",
    needs: (names) => `Accord attendu\u00a0: ${all(names, "fr")}. La partie attend la réponse.`,
    alone: "Les bots n’ont pas leur mot à dire. Ce sera noté dans la discussion.",
    look: "Voir cette position",
    ask: "Demander à revenir",
    confirm: "Revenir",
    request: "Demande de retour en arrière",
    asks: (name, step) => `${name} demande à revenir à l’étape ${step}`,
  },
  faults: {
    title: "Une erreur du jeu",
    move: "Une règle a échoué sur ce coup : il n’a pas été joué, et rien n’est perdu. Vous pouvez en jouer un autre.",
    onlyMove:
      "Une règle a échoué sur votre seul coup : il n’a pas été joué. Revenir en arrière peut contourner l’erreur.",
    bot: (name) => `${name} ne peut pas jouer : une règle échoue sur chacun de ses coups. Rien n’est perdu.`,
    scene: "Tablée n’a pas pu dessiner cette position. La partie est intacte, et peut continuer.",
    position: (step, last) =>
      `La dernière position (étape ${last}) est abîmée, ou vient d’autres règles. Voici l’étape ${step}, d’où la partie peut reprendre.`,
  },
  report: {
    title: "Signaler un problème",
    question: "Que s’est-il passé, et qu’attendiez-vous ?",
    help: "Vous recevez un fichier à transmettre. Il reproduit la partie telle que vous la voyez : les cartes cachées des autres et les dés à venir y sont de nouveau tirés au sort. La vraie partie reste sur ce serveur, pour son propriétaire.",
    send: "Créer le rapport",
    done: (id) =>
      `Le rapport ${id} est dans vos téléchargements. Donnez ce fichier à la personne qui tient ce serveur, ou joignez-le à un signalement de bogue.`,
    again: "Télécharger à nouveau",
    resume: "Retour à la partie",
    kept: (count) => `Problèmes signalés (${count})`,
    keptHelp:
      "Chaque fichier est la vraie partie, avec tous ses secrets : l’ouvrir peut gâcher une partie où vous jouez.",
    download: (id) => `Télécharger le rapport ${id}`,
  },
};
