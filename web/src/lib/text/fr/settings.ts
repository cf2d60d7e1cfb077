import type * as english from "../settings";

export const settingsText: typeof english.settingsText = {
  section: "Section",
  tabs: { general: "Général", keys: "Clavier", gamepad: "Manette", handling: "Réponse" },

  sound: { label: "Son" },
  effects: { label: "Effets" },
  music: { label: "Musique" },
  patterns: { label: "Motifs", hint: "Distinguer les couleurs par leurs motifs" },
  lessMotion: { label: "Moins animé", hint: "Ni secousses, ni particules, ni étoiles mobiles" },

  lesson: "Revoir le tuto",
  lessonIsOn: "Le tuto sera dans ta prochaine partie.",

  das: { label: "DAS", hint: "Délai avant qu’une touche tenue se répète", unit: "ms" },
  arr: { label: "ARR", hint: "Temps entre deux répétitions", unit: "ms" },
  dasCut: {
    label: "DAS cut",
    hint: "Pause des répétitions après une rotation ou une nouvelle pièce",
    unit: "ms",
  },
  dropGuard: {
    label: "Anti-lâcher",
    hint: "Ignore un lâcher juste après qu’une pièce s’est posée seule",
    unit: "ms",
  },
  softDropGuard: { label: "Anti-descente", hint: "Il faut rappuyer sur Descendre à chaque pièce" },
  dasCancel: { label: "DAS cancel", hint: "Relance le délai à chaque changement de sens" },
  appliesLater: "Les changements s’appliquent dès ta prochaine partie.",
  restoreHandling: "Rétablir les valeurs d’origine",

  press: "Appuie…",
  add: "Ajouter",
  keys: {
    slot: (action, number) => `${action}, touche ${number} : `,
    choose: "Choisis une touche pour la changer.",
    waiting: "Appuie sur la nouvelle touche. Retour arrière l’efface, Échap annule.",
    reserved: "Le navigateur a besoin de cette touche. Essaies-en une autre.",
    takenFrom: (action) => `Cette touche ne fait plus « ${action} ».`,
    restore: "Touches par défaut",
  },
  buttons: {
    slot: (action, number) => `${action}, bouton ${number} : `,
    connect: "Branche une manette, et appuie sur un de ses boutons.",
    choose: "Choisis un bouton pour le changer.",
    unknownPad:
      "Le navigateur ne connaît pas cette manette : choisis un bouton pour chaque action.",
    waiting: "Appuie sur le nouveau bouton. Retour arrière l’efface, Échap annule.",
    takenFrom: (action) => `Ce bouton ne fait plus « ${action} ».`,
    restore: "Boutons par défaut",
    clear: "Effacer ces boutons",
  },
};
