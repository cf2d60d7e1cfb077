import type * as english from "../listings";

export const listingText: typeof english.listingText = {
  room: (number) => `ルーム${number}`,
  between: (names) => names.join(" vs "),
  against: (names) => `vs ${names.join("、")}`,
  firstTo: (wins) => `${wins}本先取`,
  seatsTaken: (taken, seats) => `${taken}/${seats}人`,
  noClock: "時間無制限",
  rated: "レート戦",
};
