// How a room reads in a list.

export const listingText = {
  room: (number: string) => `Room ${number}`,
  between: (names: readonly string[]) => names.join(" v "),
  against: (names: readonly string[]) => `v ${names.join(", ")}`,
  firstTo: (wins: number) => `First to ${wins}`,
  seatsTaken: (taken: number, seats: number) => `${taken} of ${seats} seats`,
  noClock: "No clock",
  rated: "Rated",
};
