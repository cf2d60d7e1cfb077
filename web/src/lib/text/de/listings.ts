import type * as english from "../listings";

export const listingText: typeof english.listingText = {
  room: (number) => `Raum ${number}`,
  between: (names) => names.join(" vs. "),
  against: (names) => `vs. ${names.join(", ")}`,
  firstTo: (wins) => `Sieg bei ${wins}`,
  seatsTaken: (taken, seats) => `${taken} von ${seats} Plätzen`,
  noClock: "Ohne Uhr",
  rated: "Gewertet",
};
