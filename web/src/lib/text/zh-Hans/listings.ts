import type * as english from "../listings";

export const listingText: typeof english.listingText = {
  room: (number) => `房间 ${number}`,
  between: (names) => names.join(" vs "),
  against: (names) => `vs ${names.join("、")}`,
  firstTo: (wins) => `先胜 ${wins} 局`,
  seatsTaken: (taken, seats) => `${taken}/${seats} 人`,
  noClock: "不限时",
  rated: "积分赛",
};
