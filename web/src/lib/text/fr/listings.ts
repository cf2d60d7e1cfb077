import type * as english from "../listings";

export const listingText: typeof english.listingText = {
  room: (number) => `Salle ${number}`,
  between: (names) => names.join(" vs "),
  against: (names) => `vs ${names.join(", ")}`,
  firstTo: (wins) => `Premier à ${wins}`,
  seatsTaken: (taken, seats) => `${taken}/${seats} places`,
  noClock: "Sans chrono",
  rated: "Classé",
};
