// Sharing a result, and playing against one that was shared.

import { isolateName, translated } from "./grammar";

export const shareText = translated("shareText", {
  share: "Share",
  title: "Share your result",
  picture: "A picture of your result",
  savePicture: "Save the picture",
  send: "Send…",
  link: "Link to this game",
  beatLink: "Link to beat this",
  beatMeans: "Whoever opens the link gets the same pieces, and sees both results.",
  makingLink: "Making a link…",
  beatThis: "Can you beat this?",

  /** On the start panel, for someone who has opened such a link. */
  toBeat: (name: string, result: string) => `Beat ${isolateName(name)}: ${result}`,
  samePieces: "You get the same pieces.",
  didNotLoad: "The result to beat could not be found.",
  you: "You",
  unfinished: "Unfinished",
  beaten: "You beat it",
  notBeaten: "Not this time",
  level: "Dead level",
});
