// Coming into the arcade: the door, one's name, and one-use links.

import { type Part, rich, translated } from "./grammar";

export const entryText = translated("entryText", {
  join: "Join",
  codeTitle: "Type the door code",
  codeHint: "It is on the host's screen.",
  code: "Door code",
  next: "Next",
  codeChanged: "The code has changed. Type the new one.",
  tooManyCodes:
    "That code did not work, and many have been tried from here. Check it, or scan the QR code.",
  closedTitle: "The door is closed",
  closedHint: "The host is letting nobody new in just now. This page changes when the door opens.",
  welcome: "Welcome",
  welcomeHint: "The arcade will make up a name for you.",

  nameTitle: "What is your name?",
  nameHint: "The others will see it on the scores.",
  yourName: "Your name",
  pickTitle: "Find your name",
  pickHint: "If someone else has taken it, or it is missing, tell the host.",
  search: "Search the list",
  taken: "Taken",
  noMatch: "No name has those letters.",
  areYou: (name: Part) => rich`Are you ${name}?`,
  pickIsFinal: "Only the host can change it afterwards.",
  thatIsMe: "Yes, that is me",
  pickAgain: "No, go back",

  beenHere: "Been here before?",
  signInNote: "If you have no password, or have forgotten it, ask the host for a rescue link.",

  checking: "Checking your link",
  oneMoment: "One moment…",
  linkFailed: "This link does not work",
  noSuchLink: "This arcade made no such link. Check that all of it was copied.",
  hostTitle: "Become a host",
  hostDetail:
    "This browser will run the arcade: let people in, keep order and change its settings. The link works once.",
  becomeHost: "Open the console",
  rescueTitle: "Welcome back",
  rescueDetail: (name: string) => `This link signs this browser in as ${name}. It works once.`,
  replaces: (name: string) =>
    `${name} is signed in here now, and will be signed out of this browser.`,
  signInAs: (name: string) => `Sign in as ${name}`,
});
