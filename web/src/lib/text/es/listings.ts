import type * as english from "../listings";

export const listingText: typeof english.listingText = {
  room: (number) => `Sala ${number}`,
  between: (names) => names.join(" vs. "),
  against: (names) => `vs. ${names.join(", ")}`,
  firstTo: (wins) => `Primero a ${wins}`,
  seatsTaken: (taken, seats) => `${taken} de ${seats} lugares`,
  noClock: "Sin reloj",
  rated: "Puntuada",
};
