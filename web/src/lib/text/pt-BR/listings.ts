import { plural } from "../grammar";
import type * as english from "../listings";

export const listingText: typeof english.listingText = {
  room: (number) => `Sala ${number}`,
  between: (names) => names.join(" x "),
  against: (names) => `vs. ${names.join(", ")}`,
  firstTo: (wins) => plural(wins, { one: `Até ${wins} vitória`, other: `Até ${wins} vitórias` }),
  seatsTaken: (taken, seats) => `${taken} de ${seats} vagas`,
  noClock: "Tempo livre",
  rated: "Ranqueada",
};
