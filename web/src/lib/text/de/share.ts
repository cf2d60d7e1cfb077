import { isolateName } from "../grammar";
import type * as english from "../share";

export const shareText: typeof english.shareText = {
  share: "Teilen",
  title: "Ergebnis teilen",
  picture: "Ein Bild deines Ergebnisses",
  savePicture: "Bild sichern",
  send: "Senden…",
  link: "Link zu diesem Spiel",
  beatLink: "Link zum Überbieten",
  beatMeans: "Wer den Link öffnet, bekommt dieselben Teile und sieht beide Ergebnisse.",
  makingLink: "Erstelle Link…",
  beatThis: "Kannst du das toppen?",

  toBeat: (name, result) => `Schlag ${isolateName(name)}: ${result}`,
  samePieces: "Du bekommst dieselben Teile.",
  didNotLoad: "Das Ergebnis zum Überbieten wurde nicht gefunden.",
  you: "Du",
  unfinished: "Nicht beendet",
  beaten: "Getoppt",
  notBeaten: "Diesmal nicht",
  level: "Gleichstand",
};
