import type * as english from "../entry";
import { rich } from "../grammar";

export const entryText: typeof english.entryText = {
  join: "Entrer",
  codeTitle: "Tape le code d’entrée",
  codeHint: "Il est sur l’écran de l’hôte.",
  code: "Code d’entrée",
  next: "Suite",
  codeChanged: "Le code a changé. Tape le nouveau.",
  tooManyCodes:
    "Ce code ne marche pas, et il y a eu beaucoup d’essais depuis ici. Vérifie-le, ou scanne le QR code.",
  closedTitle: "La porte est fermée",
  closedHint:
    "L’hôte ne laisse plus entrer personne pour l’instant. Cette page changera quand la porte s’ouvrira.",
  welcome: "Bienvenue",
  welcomeHint: "L’arcade va t’inventer un nom.",

  nameTitle: "Quel est ton nom ?",
  nameHint: "Les autres le verront dans les scores.",
  yourName: "Ton nom",
  pickTitle: "Trouve ton nom",
  pickHint: "Si quelqu’un l’a pris, ou s’il manque, préviens l’hôte.",
  search: "Chercher un nom",
  taken: "Pris",
  noMatch: "Aucun nom ne contient ces lettres.",
  areYou: (name) => rich`Tu es bien ${name} ?`,
  pickIsFinal: "Ensuite, seul l’hôte pourra le changer.",
  thatIsMe: "Oui, c’est moi",
  pickAgain: "Non, retour",

  beenHere: "Déjà joué ici ?",
  signInNote:
    "Si tu n’as pas de mot de passe, ou si tu l’as oublié, demande un lien de secours à l’hôte.",

  checking: "Vérification du lien",
  oneMoment: "Un instant…",
  linkFailed: "Ce lien ne marche pas",
  noSuchLink: "Ce lien ne vient pas de cette arcade. Vérifie qu’il a été copié en entier.",
  hostTitle: "Devenir hôte",
  hostDetail:
    "Ce navigateur gérera l’arcade : faire entrer les gens, veiller à l’ordre et changer les réglages. Le lien ne sert qu’une fois.",
  becomeHost: "Ouvrir la console",
  rescueTitle: "Te revoilà",
  rescueDetail: (name) =>
    `Ce lien connecte ce navigateur sous le nom ${name}. Il ne sert qu’une fois.`,
  replaces: (name) => `Le compte ${name} est connecté ici, et sera déconnecté de ce navigateur.`,
  signInAs: (name) => `Se connecter : ${name}`,
};
