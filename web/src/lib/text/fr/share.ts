import { isolateName } from "../grammar";
import type * as english from "../share";

export const shareText: typeof english.shareText = {
  share: "Partager",
  title: "Partage ton résultat",
  picture: "Une image de ton résultat",
  savePicture: "Enregistrer l’image",
  send: "Envoyer…",
  link: "Lien vers cette partie",
  beatLink: "Lien pour te battre",
  beatMeans: "Qui ouvre le lien reçoit les mêmes pièces, et voit les deux résultats.",
  makingLink: "Création du lien…",
  beatThis: "Feras-tu mieux ?",

  toBeat: (name, result) => `Bats ${isolateName(name)} : ${result}`,
  samePieces: "Tu reçois les mêmes pièces.",
  didNotLoad: "Le résultat à battre est introuvable.",
  you: "Toi",
  unfinished: "Inachevé",
  beaten: "Tu as fait mieux",
  notBeaten: "Pas cette fois",
  level: "Ex æquo",
};
