import type * as english from "../coach";
import { count, plural } from "../grammar";

const pieces = (number: number): string =>
  plural(number, { one: `${number} pièce`, other: `${number} pièces` });

export const reviewText: typeof english.reviewText = {
  title: "Bilan",
  didNotOpen: "Impossible d’ouvrir ce bilan",
  noGame: "Choisis Bilan après une partie de Block Fall, ou sous son replay.",
  player: "Joueur",
  round: "Manche",
  roundNumber: (round) => `Manche ${round}`,
  piece: (number, total) => `Pièce ${count(number)} sur ${count(total)}`,
  thinking: "Réflexion…",
  timeline: "Déroulé",
  previousMistake: "Erreur précédente",
  nextMistake: "Erreur suivante",
  placed: "Où la pièce a été posée",
  better: "Un meilleur placement, et sa suite",
  grades: {
    best: "Idéal",
    good: "Bon",
    inaccuracy: "Imprécision",
    mistake: "Erreur",
    blunder: "Gaffe",
  },
  marks: { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" },
  praise: { best: "Le coach n’a pas trouvé mieux.", good: "Solide, et proche de l’idéal." },
  reasons: {
    missed_perfect_clear: "Perfect clear manqué.",
    missed_spin: "T-spin manqué.",
    missed_quad: "Quad manqué.",
    covered_well: "Le puits est bouché.",
    made_hole: "Un trou s’est formé.",
    buried_hole: "Un trou est encore plus enfoui.",
    missed_setup: "Occasion manquée de préparer un T-spin.",
    missed_clear: "Effacer des lignes aurait aidé.",
    broke_back_to_back: "Back-to-back cassé pour peu de lignes.",
    slow_placement: "Un détour lent sous un surplomb.",
    too_high: "La pile monte alors qu’il fallait descendre.",
    made_shaft: "Encore un creux que seul un I peut combler.",
    rough_surface: "La surface reste irrégulière.",
    wasted_piece: "Cette pièce méritait d’être gardée.",
    poor_fit: "Pas de bonne place pour les pièces suivantes.",
    finesse: "Plus d’appuis que nécessaire.",
  },
  instead: (piece, isOther) =>
    isOther
      ? `Mieux valait utiliser la réserve et poser le ${piece} dans les pointillés.`
      : "La place en pointillés est meilleure.",
  pressed: "Appuis",
  shorter: "Plus court",

  tryFromHere: "Reprendre ici",
  yourTurn: "À toi",
  howToTry: "Pose la pièce, ou celle en réserve. Pas de gravité : prends ton temps.",
  tryAgainst: (grade) => `Ton nouvel essai · En partie : ${grade}`,

  summary: "À travailler",
  soundShare: (share) => `${share} de bons coups`,
  habitsLabel: "Les habitudes qui coûtent le plus",
  noHabits: "Rien du tout. Une partie impeccable.",
  noPieces: "Aucune pièce n’a été posée dans cette partie.",
  times: (number) => `${count(number)} fois`,
  showWorst: "Voir le pire cas",
  drill: (habit) => `Exercice adapté : ${habit}`,
  habits: {
    missed_perfect_clear: [
      "Perfect clears manqués",
      "Quand la pile est basse, compte les cases vides.",
    ],
    missed_spin: ["T-spins manqués", "Avec un T en main, cherche d’abord une encoche."],
    missed_quad: ["Quads manqués", "Garde un I pour le puits."],
    covered_well: ["Puits bouché", "Laisse sa colonne libre, quitte à bosseler le reste."],
    made_hole: ["Trous créés", "Si une pièce ne va nulle part, mets-la en réserve."],
    buried_hole: ["Trous enfouis", "Empile loin du prochain trou à ouvrir."],
    missed_setup: ["T-spins non préparés", "Quand un T arrive, construis son encoche."],
    missed_clear: ["Lignes négligées", "Efface la ligne qui ouvre la pile."],
    broke_back_to_back: ["Back-to-back cassé", "Fais des quads et des T-spins tant que tu peux."],
    slow_placement: ["Pièces glissées", "Une chute directe va plus vite."],
    too_high: ["Pile trop haute", "Efface des lignes avant que ça presse."],
    made_shaft: ["Creux profonds", "Un seul puits suffit. Comble vite les autres."],
    rough_surface: ["Surface irrégulière", "Remplis d’abord les creux."],
    wasted_piece: ["I et T gaspillés", "Garde-les pour les quads et les T-spins."],
    poor_fit: ["Peu d’anticipation", "Laisse une place à la pièce suivante."],
    finesse: ["Appuis en trop", "Maintiens pour aller au mur, et tourne dans les deux sens."],
  },
  aims: {
    attack: "Jugé sur le score et l’attaque : quads, T-spins et perfect clears.",
    speed: "Jugé sur la vitesse : une pile propre et peu d’appuis.",
    dig: "Jugé sur le forage : atteindre chaque trou en peu de pièces.",
    survival: "Jugé sur la survie : une pile basse et propre.",
  },
};

export const statisticsText: typeof english.statisticsText = {
  piecesPerSecond: "Pièces/s",
  attackPerMinute: "Attaque/min",
  versusScore: "Score VS",
  keysPerPiece: "Appuis/pièce",
  attackPerPiece: "Attaque/pièce",
  clears: "Lignes",
  noClears: "Aucune ligne",
  pace: "Rythme",
  paceSummary: (progress, time) => `Progression dans le temps, jusqu’à ${progress} à ${time}`,
  splits: "Étapes",
  rows: "Lignes",
  time: "Temps",
  thisGame: "Cette partie",
  yourBest: "Ton record",
  difference: "Écart",
  seconds: (seconds) => `${seconds} s`,
};

export const labText: typeof english.labText = {
  edit: "Éditer",
  mirror: "Miroir",
  addGarbage: "Déchets",
  eraseAll: "Tout vider",
  howToPaint: "Glisse pour peindre. Pars d’un bloc pour gommer.",

  queue: "File",
  queueTitle: "File et réserve",
  pattern: "Pièces ou motif",
  patternExample: "I,*p4",
  patternHelp:
    "TIO donne ces pièces, *p4 quatre pièces différentes au choix, et [SZ] l’une des deux.",
  deal: "Tirer",

  perfectClear: "Résoudre",
  way: (number, ways) => `Solution ${number}/${ways}`,
  oneWay: "Une solution de perfect clear",
  noWay: "Pas de perfect clear avec les pièces visibles",

  odds: "Proba",
  oddsTitle: "Chances de perfect clear",
  rows: "Lignes à effacer",
  height: (rows, needed) =>
    `${plural(rows, { one: `${rows} ligne`, other: `${rows} lignes` })}, ${pieces(needed)}`,
  noHeight:
    "Impossible de vider cette grille : elle a un nombre impair de blocs, ou elle est trop haute.",
  tooShort: (needed, given) =>
    `Ces lignes demandent ${pieces(needed)}, et le motif n’en a que ${given}.`,
  findOdds: "Calculer",
  searching: "Recherche",
  soFar: (solved, searched, queues) =>
    `Files résolues : ${solved} sur ${searched} pour l’instant (${queues} en tout)`,
  solved: (solved, queues) => `${solved} sur ${queues}, avec réserve`,
  example: (queue) => `Une solution avec ${queue}`,
  dealQueue: (queue) => `Tirer ${queue}`,

  export: "Exporter",
  gameLinkHeading: "Toute la partie en lien fumen",
  gameLink: "Lien fumen de toute la partie",
  tooHigh: "La pile est trop haute pour un lien fumen.",
};

export const drillsText: typeof english.drillsText = {
  skillsHeading: "Technique",
  skills: {
    finesse: {
      name: "Finesse",
      about: "Le moins d’appuis possible, surtout sur tes points faibles.",
    },
    spins: { name: "T-spins", about: "Repère l’encoche, construis-la et tourne." },
    downstack: { name: "Downstack", about: "Efface les déchets avec les pièces visibles." },
    clears: { name: "Perfect clears", about: "Vide la grille. Il y a toujours une solution." },
  },
  openersHeading: "Ouvertures",
  openers: {
    tki: { name: "TKI", about: "Un T-spin double dès le premier sac." },
    dt_cannon: { name: "DT Cannon", about: "Un T-spin double, puis un triple." },
    perfect_clear: {
      name: "Ouverture PC",
      about: "Garde le I, et efface quatre lignes avec le deuxième sac.",
    },
    mko: { name: "MKO", about: "Un départ à plat, puis un T-spin double." },
    albatross: { name: "Albatross", about: "Un T-spin double au-dessus du sol." },
    hachispin: { name: "Hachispin", about: "Un T-spin simple, puis un triple." },
  },
  firstBag: "Son premier sac",
  solved: (number) =>
    plural(number, { one: `${number} réussi`, other: `${count(number)} réussis` }),
  streak: (number) => `${count(number)} de suite`,
  learnt: "Sue par cœur",

  guide: "Où vont les pièces",
  goals: {
    finesse: "Remplis le contour avec le moins d’appuis.",
    spin: (clear, left) => `${clear}. Il reste ${pieces(left)}.`,
    downstack: (left) => `Efface toutes les lignes grises. Il reste ${pieces(left)}.`,
    perfectClear: (left) => `Vide toute la grille. Il reste ${pieces(left)}.`,
  },
  help: {
    pieces: "Suis les contours.",
    shape: "Il ne reste que sa forme.",
    faint: "Sa forme s’efface.",
    none: "De mémoire, maintenant.",
  },
  success: "Réussi !",
  misses: {
    wrong_place: "Ce n’est pas sa place. Recommence.",
    extra_presses: "Bonne place, mais trop d’appuis. Recommence.",
    no_spin: "Le T doit tourner dans son encoche. Recommence.",
    out_of_pieces: "Plus de pièces. Recommence.",
  },
  allows: (openers) => `Ce sac permet : ${openers}.`,
  mirrorOf: (opener) => `${opener} en miroir`,

  level: "Niveau",
  levelNumber: (level) => `Niveau ${level}`,
  side: "Côté",
  plain: "Normal",
  mirrored: "En miroir",
  retry: "Refaire",
  show: "Voir",
  skip: "Passer",
};
