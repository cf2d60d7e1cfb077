import type * as english from "../blocks";
import { plural } from "../grammar";
import { playText } from "./play";

export const blocksText: typeof english.blocksText = {
  modes: {
    marathon: "Sans fin, et plus rapide toutes les dix lignes.",
    sprint: "Efface 40 lignes le plus vite possible.",
    sprint20: "Efface 20 lignes le plus vite possible.",
    sprint100: "Efface 100 lignes le plus vite possible.",
    ultra: "Marque un maximum en deux minutes.",
    dig: "Creuse dix lignes de déchets contre la montre.",
    dig100: "Creuse 100 lignes de déchets, dix par dix.",
    practice: "Le labo : sans gravité. Annule, peins une grille et trouve des perfect clears.",
    retro: "Papier quadrillé et règles de base : ni ombre, ni réserve, ni pitié.",
  },
  endings: {
    block_out: "Partie finie",
    lock_out: "Partie finie",
    top_out: "Partie finie",
    finished: "Terminé",
    time_up: playText.timeUp,
  },
  length: "Longueur",
  lineCount: (lines) => plural(lines, { one: `${lines} ligne`, other: `${lines} lignes` }),
  rowCount: (rows) => plural(rows, { one: `${rows} ligne`, other: `${rows} lignes` }),
  drills: "Exos",
  lab: "Labo",
  statistics: "Statistiques",
  finesseRate: "Finesse",
  startLevel: "Niveau de départ",

  lines: "Lignes",
  faults: "Fautes",
  quads: "Quads",
  spins: "T-spins",
  toGo: "Reste",
  rowsToGo: "À creuser",
  hold: "Réserve",
  empty: "Vide",
  danger: "Danger",
  holdFirst: "En réserve",

  clears: {
    none: ["", "Simple", "Double", "Triple", "Quad"],
    mini: [
      "Mini spin",
      "Mini spin simple",
      "Mini spin double",
      "Mini spin triple",
      "Mini spin quad",
    ],
    full: ["T-spin", "T-spin simple", "T-spin double", "T-spin triple"],
  },
  miniSpinOf: (piece, clear) => `Mini ${piece}-spin ${clear.toLowerCase()}`.trim(),
  storedAttack: (rows) =>
    plural(rows, {
      one: `${rows} ligne stockée jusqu’à la fin de la série de back-to-back`,
      other: `${rows} lignes stockées jusqu’à la fin de la série de back-to-back`,
    }),
  perfectClear: "Perfect clear",
  backToBack: (chain) => (chain > 1 ? `Back-to-back ×${chain}` : "Back-to-back"),
  combo: (length) => `Combo ${length}`,

  retro: {
    notices: {
      ready: "Appuie sur Jouer",
      paused: "Pause",
      over: "Partie finie",
      playing: "",
      watching: "",
    },
    start: "Jouer",
    newGame: "Rejouer",
  },

  finesse: {
    label: "Conseil de finesse",
    fewestKeys: "Au plus court",
    took: (presses) =>
      plural(presses, { one: `${presses} appui. Essaie`, other: `${presses} appuis. Essaie` }),
    justDrop: "Lâche-la",
    needsTiming: "Bouge en pleine chute",
    steps: {
      tap_left: "Appui gauche",
      tap_right: "Appui droite",
      hold_left: "Tenir gauche",
      hold_right: "Tenir droite",
      clockwise: "Tourner",
      anticlockwise: "Sens inverse",
      half_turn: "Demi-tour",
      soft_drop: "Descendre",
    },
  },

  fumen: {
    input: "Lien fumen de départ",
    placeholder: "Colle un lien fumen (facultatif)",
    noRoom: "Cette grille ne laisse pas la place à une pièce d’apparaître.",
    outputHeading: "Cette grille en lien fumen",
    output: "Lien fumen de cette grille",
    pages: "Page de départ",
    previousPage: "Page précédente",
    nextPage: "Page suivante",
    page: (number, pages) => `Page ${number} sur ${pages}`,
    afterPage: (number) => `Après la page ${number}`,
    hold: (piece) => `Réserve : ${piece}`,
    queue: (pieces) => `File : ${pieces}`,
    without: (piece) => `Commence sans le ${piece} tracé.`,
  },

  ghost: {
    label: "Fantôme",
    even: "Égal",
    leadUnit: "lignes par rapport au fantôme",
    raceBest: "Défie ton record",
    raceShared: "Défie un replay reçu",
    racePlayer: (name) => `Défie ${name}`,
    finishesIn: (time) => `Un fantôme qui finit en ${time}`,
    unfinished: "Un fantôme",
    unavailable: (reason) => `Pas de fantôme. ${reason}`,
    onlySprint: "La course n’est possible qu’en Sprint.",
  },

  settings: {
    softDrop: { label: "Descente", hint: "Multiplie la vitesse de chute", unit: "×" },
    instant: "Immédiate",
    initialActions: {
      label: "IRS et IHS",
      hint: "Rotation ou réserve maintenue agit dès que la pièce apparaît",
    },
    srsPlus: { label: "SRS+", hint: "La barre a les mêmes kicks des deux côtés" },
    touchButtons: { label: "Boutons tactiles", hint: "Des boutons à l’écran, en plus des gestes" },
    trialBoard: "Grille d’essai",
    tryIt: "Essaie ici",
    holdAKey: "Tiens une touche",
  },
};
