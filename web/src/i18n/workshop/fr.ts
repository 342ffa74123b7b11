import type { en } from "./en.ts";

const s = (n: number) => (n > 1 ? "s" : "");
const quoted = (text: string) => `«\u00a0${text}\u00a0»`;

export const fr: typeof en = {
  ownerOnly:
    "Seul le propriétaire du serveur modifie les packs. Pour travailler d’ici, saisissez sa clé à l’accueil.",
  list: {
    title: "Atelier",
    welcome:
      "Jouez avec les cartes de votre boîte, ou inventez-en. Créez un pack et modifiez-le ici, carte par carte, ou téléchargez-le dans un tableur, remplissez-le et renvoyez-le.",
    edit: "Modifier",
    browse: "Parcourir",
  },
  phone: {
    title: "Sur un téléphone",
    help: "Pour photographier vos cartes. Ce lien permet aussi de lire et de supprimer toutes les parties\u00a0: gardez-le pour vous.",
  },
  standing: {
    builtIn: "Tel que Tablée le fournit. Il ne change jamais.",
    ready: "Prêt à jouer",
    draft: "Brouillon, pas encore à l’accueil",
    drafted: (n) => `${n} retouche${s(n)} pas encore en jeu`,
  },
  counts: {
    changed: (n) => `${n} ligne${s(n)} modifiée${s(n)}`,
    added: (n) => `${n} ligne${s(n)} ajoutée${s(n)}`,
    removed: (n) => `${n} ligne${s(n)} retirée${s(n)}`,
    none: "Identique au pack d’origine",
  },
  pack: {
    name: "Nom du pack",
    new: "Nouveau pack",
    create: "Créer un pack",
    newHelp: "Il part d’une copie du pack d’origine. Ne changez que ce que vous voulez.",
    startFromThis: "Créer mon pack",
    back: "Retour aux packs",
    removeQuestion: (name) =>
      `Supprimer ${quoted(name)} pour de bon\u00a0? Les parties commencées avec lui gardent leurs cartes.`,
    discard: "Abandonner les retouches",
    discardQuestion: (n) => `Abandonner ${n} retouche${s(n)}, et revenir au pack qui est en jeu\u00a0?`,
  },
  download: {
    title: "Télécharger",
    help: "Tout le pack, avec une feuille par sorte de matériel et une feuille d’aide.",
    xlsx: "Classeur, pour Excel ou LibreOffice",
    zip: "Fichiers CSV, dans un zip",
  },
  upload: {
    title: "Envoyer un pack",
    checking: "Vérification du fichier…",
    tooLarge: (mebibytes) => `Ce fichier dépasse la limite de ${mebibytes} Mio. Envoyez-en un plus petit.`,
    sound: (game) => `Un pack valide pour ${game}.`,
    replaces: (name) =>
      `Il remplace votre pack ${quoted(name)}, avec les retouches faites ici. Changez de nom pour garder les deux.`,
    install: "Installer",
    replace: "Remplacer",
    refused: "Rien n’a été installé. Corrigez le fichier, puis renvoyez-le.",
    game: "Jeu",
    anyGame: "Le reconnaître à ses feuilles",
    again: "Choisir de nouveau le fichier",
  },
  install: {
    title: "Vérifier et installer",
    working: "Des bots font quelques parties avec lui…",
    refused: "Il n’est pas encore jouable. Vos retouches sont conservées.",
    done: (name) => `${quoted(name)} est à l’accueil.`,
    vouched: (n) => `Des bots ont fait ${n} partie${s(n)} avec lui.`,
    play: "Jouer avec",
  },
  problems: {
    count: (n) => `${n} problème${s(n)}`,
    toMend: (n) => `${n} point${s(n)} à corriger`,
    all: (n) => `Afficher les ${n}`,
    row: (n) => `ligne ${n}`,
    column: (header) => `colonne ${quoted(header)}`,
  },
  gallery: {
    kinds: "Sorte de matériel",
    search: "Chercher dans tout le pack",
    show: "Afficher",
    filters: { all: "Tout", printed: "Imprimé", ours: "Maison", changed: "Modifié" },
    found: (n) => `${n} résultat${s(n)}`,
    adding: "Pour en ajouter, ouvrez l’élément le plus proche et choisissez Copier.",
    none: "Rien à montrer ici.",
    more: (n) => `Afficher la suite (encore ${n})`,
  },
  marks: {
    printed: "imprimé",
    ours: "maison",
    added: "ajouté",
    changed: "modifié",
    removed: "retiré",
    faulty: "à corriger",
  },
  row: {
    preview: "Aperçu",
    absent: "Cette ligne n’est pas dans le pack.",
    editInOwn: "Modifier dans un pack à moi",
    saving: "Enregistrement…",
    saved: "Enregistré au fil de la saisie",
    keptHere: "Pas encore enregistré. Ce navigateur garde votre retouche.",
    unsent: "Une retouche faite dans ce navigateur n’a pas été enregistrée. Ouvrez la ligne pour l’envoyer.",
    clash:
      "Cette ligne a été modifiée dans un autre onglet, ou sur un autre appareil. Quelle version garder\u00a0?",
    keep: { mine: "Garder celle-ci", theirs: "Prendre l’autre" },
    undo: "Annuler",
    redo: "Rétablir",
    restore: "Réinitialiser",
    copy: "Copier",
    remove: "Retirer",
  },
  copy: {
    add: "Ajouter une copie",
    name: "Nom",
    id: "Identifiant",
    idHelp: "Son nom pour les autres lignes et le tableur\u00a0: lettres sans accent, chiffres et _.",
    taken: "Une autre ligne a cet identifiant. Choisissez-en un autre.",
  },
  look: {
    icon: "Choisir une icône",
    photo: "Mettre une photo",
    sending: "Envoi…",
    removePhoto: "Retirer la photo",
  },
  form: {
    add: "Ajouter",
    addTo: (label) => `Ajouter à ${label}`,
    addField: "Un autre champ",
    more: "Plus…",
    newKey: "Nouvelle entrée",
    remove: (label) => `Retirer ${label}`,
    raise: "Monter",
    numbered: (label, n) => (label ? `${label} · ${n}` : `${n}`),
    nothing: "Aucun",
    typed: "Saisir au clavier",
    words: "Mots possibles",
  },
  choice: {
    named: (field, name) => `${field} : ${name}`,
    draw: "Nouveau dessin",
    redraw: (id) => `Modifier « ${id} » partout`,
  },
  editor: {
    picture: "Dessin",
    brushes: "Pinceaux",
    keys: "Les flèches déplacent, Entrée peint, Maj et une flèche font glisser, Suppr efface, Ctrl+Z annule, Ctrl+Y rétablit.",
    pinch: "À deux doigts, zoomez et déplacez le dessin.",
    hints: {
      grid: "Choisissez un pinceau, puis cliquez ou glissez sur la carte. Un second clic efface.",
      shape:
        "Cliquez ou glissez pour dessiner la tuile, la tour étant tournée vers le haut. Un second clic efface.",
      reach:
        "Cliquez ou glissez sur les emplacements touchés. Le triangle est l’attaquant, tourné vers le haut.",
      map: "Cliquez sur un emplacement pour l’y poser, et de nouveau pour l’enlever.",
      path: "Glissez d’un jeton jusqu’à la sortie : les flèches suivent votre geste. Cliquez sur une flèche pour la tourner.",
      spaces: "Cliquez ou glissez sur les emplacements, dans l’ordre. Un second clic en retire un.",
      stack:
        "Chaque dos cliqué va sous la pile, dont le dessus est à gauche. Glissez une carte pour la déplacer.",
      replace: "Cliquez sur un dos pour le mettre à la place de cette carte, et passer à la suivante.",
      ring: "Cliquez sur un territoire pour y bâtir, ou glissez un bâtiment. Deux bâtiments échangent leurs places.",
      edges: "Cliquez sur une frontière pour la barrer, et de nouveau pour la libérer.",
      hexes: "Cliquez ou glissez sur les cases qu’il couvre. Celle qui porte la croix doit en faire partie.",
      cells: "Cliquez ou glissez sur les cases. Un second clic efface.",
      layout:
        "Cliquez sur une case libre pour poser. Glissez ce qui est posé pour le déplacer, cliquez dessus pour le tourner.",
      full: "Le plateau ne peut en recevoir davantage : gommez avant de poser. Glissez ce qui est posé pour le déplacer, cliquez dessus pour le tourner.",
      anchors:
        "Cliquez sur une case pour l’y poser, ou à la place d’une autre. Glissez une tuile pour la déplacer.",
      trefoil: "Choisissez un lieu ou un monstre, puis cliquez sur une case. Un second clic l’enlève.",
      hub: "Choisissez ce qui s’y dresse, puis cliquez là où les trois cases se touchent.",
      eraser: "Cliquez sur ce que vous voulez enlever.",
    },
    figuresOf: "Valeurs de la case",
    eraser: "Gomme",
    clear: "Tout effacer",
    turn: "Tourner",
    mirror: "Retourner",
    columns: "Colonnes",
    rows: "Rangées",
    addCard: "Ajouter des cartes",
    removeCard: "Retirer",
    fold: "Replier",
    nth: (n, label) => `Carte ${n} : ${label}`,
    hit: "touché",
    offset: (right, down) =>
      [
        down && `${Math.abs(down)} ${down < 0 ? "devant" : "derrière"}`,
        right && `${Math.abs(right)} à ${right < 0 ? "gauche" : "droite"}`,
      ]
        .filter(Boolean)
        .join(", ") || "Son emplacement",
    headings: ["vers le haut", "vers la droite", "vers le bas", "vers la gauche"],
    ring: ["Est", "Sud-est", "Sud-ouest", "Ouest", "Nord-ouest", "Nord-est"],
    centre: "Centre",
  },
  scenario: {
    base: "Partir de",
    fromThis: "Créer un scénario à partir de celui-ci",
    make: "Créer un scénario",
    help: (base) =>
      `Il suit les règles de ${quoted(base)}, avec sa propre mise en place, à modifier à votre gré.`,
    name: "Nom du scénario",
    pack: "Le ranger dans",
    newPack: "Nom du nouveau pack qui le contient",
    parts: "Éléments du scénario",
  },
};
