/** The words round a guided first game, in both languages. The lessons' own are their games'. */

export const guideEn = {
  guide: {
    title: "Guide",
    learn: (minutes: number) => `Learn to play, ${minutes} min`,
    place: (beat: number, beats: number) => `Step ${beat} of ${beats}`,
    next: "Next",
    previous: "Read the step before",
    show: "Show me",
    leave: "Leave the guide",
    leaveHelp: "You keep this game, and play on freely. The lobby can start the lesson again.",
    stay: "Stay",
    finish: "Finish this game",
    start: "Start a real game",
  },
};

export const guideFr: typeof guideEn = {
  guide: {
    title: "Guide",
    learn: (minutes) => `Apprendre à jouer, ${minutes} min`,
    place: (beat, beats) => `Étape ${beat} sur ${beats}`,
    next: "Suivant",
    previous: "Relire l’étape précédente",
    show: "Montrez-moi",
    leave: "Quitter le guide",
    leaveHelp:
      "Vous gardez cette partie et la continuez librement. La leçon peut être relancée depuis l’accueil.",
    stay: "Rester",
    finish: "Finir cette partie",
    start: "Nouvelle partie",
  },
};
