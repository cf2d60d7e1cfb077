// How a room reads in a list.

import { translated } from "./grammar";

export const listingText = translated("listingText", {
  room: (number: string) => `Room ${number}`,
  between: (names: readonly string[]) => names.join(" v "),
  against: (names: readonly string[]) => `v ${names.join(", ")}`,
  firstTo: (wins: number) => `First to ${wins}`,
  seatsTaken: (taken: number, seats: number) => `${taken} of ${seats} seats`,
  noClock: "No clock",
  rated: "Rated",
});
