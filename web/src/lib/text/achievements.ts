// Achievements, the day's missions, and the looks that they unlock.

import type { ACHIEVEMENTS, LOOKS, MISSIONS } from "#generated/types/constants";
import { count, plural, translated } from "./grammar";

type Achievement = (typeof ACHIEVEMENTS)[number];
type Mission = (typeof MISSIONS)[number];
type Look = (typeof LOOKS)[keyof typeof LOOKS][number];

export const achievementText = translated("achievementText", {
  achievements: "Achievements",
  earnedOf: (earned: number, all: number) => `${earned} of ${all} achievements`,
  progress: (done: number, goal: number) => `${count(done)} of ${count(goal)}`,
  earned: "Earned",
  showAll: "Show all",
  showFewer: "Show fewer",
  whatCounts: "Ranked runs and online games count.",
  unlocks: (look: string) => `Unlocks ${look}`,
  justEarned: (name: string) => `Achievement: ${name}`,
  /** A name, and how to earn it. */
  list: {
    first_lines: ["Off the floor", "Clear 10 lines in Block Fall."],
    holder: ["Saved for later", "Use hold 20 times. It keeps an awkward piece until it fits."],
    quad: ["Four at once", "Clear four rows with one piece. Leave a column open for the I."],
    back_to_back: ["Again!", "Make two quads or T-spins with no other clear between."],
    combo: ["On a roll", "Clear with five pieces in a row in Block Fall."],
    spin: ["With a twist", "Clear a row with a T-spin: turn the T into its slot as it lands."],
    spin_doubles: ["Spin doctor", "Make 10 T-spin doubles. The drills teach them."],
    perfect_clear: ["Spotless", "Clear the whole board. The lab finds ways to."],
    sprint: ["Forty lines", "Finish a Sprint."],
    quick_sprint: ["Two minutes", "Finish a Sprint in under two minutes."],
    tidy_sprint: ["Light touch", "Finish a Sprint with 10 finesse faults or fewer."],
    dig: ["Daylight", "Finish a Dig. Stack away from the next hole."],
    marathon: ["Long distance", "Clear 100 lines in one game."],
    first_sand: ["Beachcomber", "Clear 2,000 grains in Sandtris."],
    sand_combo: ["Landslide", "Reach a combo of ×5 in Sandtris. Clear again within four seconds."],
    sand_level: ["Rainy season", "Reach level 6 in Sandtris. Drop where the sand is lowest."],
    join: ["Coast to coast", "Join the walls with one colour."],
    big_join: ["Deep seam", "Clear 2,000 grains of one colour at once. Keep it uncovered."],
    joins: ["Bridge builder", "Join the walls 15 times in one game."],
    race: ["Against the clock", "Finish a colour race."],
    hard_joins: ["Four colours", "Join the walls 8 times in one hard endless game."],
    dune: ["A whole dune", "Clear 250,000 grains."],
    four_game: ["Take a seat", "Finish an online game of Four in a Row."],
    four_win: ["Four!", "Win an online game of Four in a Row. The middle column is worth most."],
    four_wins: ["Two threats", "Win 10 online games of Four in a Row. Make two threats at once."],
    match_win: ["Last one standing", "Win an online match of Block Fall or Sandtris."],
    crowd_win: ["Head of the class", "Win a match of four players or more."],
    tournament: ["Contender", "Play a game in a tournament."],
    daily: ["Fresh today", "Play a daily challenge."],
    streak: ["Three days running", "Play on three days in a row."],
    missions: ["Errand runner", "Finish 10 missions."],
    many_missions: ["Old hand", "Finish 40 missions."],
  } satisfies Record<Achievement, [name: string, about: string]>,

  missions: "Missions",
  todaysMissions: "Today's missions",
  missionsDone: (done: number, all: number) => `${done} of ${all} missions done`,
  justDone: (mission: string) => `Mission done: ${mission}`,
  missionList: {
    lines: (goal: number) => `Clear ${goal} lines in Block Fall`,
    quads: (goal: number) => `Clear four rows at once ${goal} times`,
    holds: (goal: number) => `Use hold ${goal} times in Block Fall`,
    sprints: () => "Finish a Sprint",
    digs: () => "Finish a Dig",
    grains: (goal: number) => `Clear ${count(goal)} grains in Sandtris`,
    joins: (goal: number) => `Join the walls with one colour ${goal} times`,
    races: () => "Finish a colour race",
    sand_games: (goal: number) => `Play ${goal} games of Sandtris`,
    dailies: () => "Play a daily challenge",
    online_games: () => "Finish an online game, against a person or a bot",
    four_games: () => "Finish an online game of Four in a Row",
  } satisfies Record<Mission, (goal: number) => string>,

  looks: "Looks",
  kinds: {
    palette: "Sand",
    skin: "Blocks",
    backdrop: "Backdrop",
  } satisfies Record<keyof typeof LOOKS, string>,
  lookNames: {
    arcade: "Arcade",
    candy: "Candy",
    jewel: "Jewel",
    earth: "Earth",
    glass: "Glass",
    matte: "Matte",
    neon: "Neon",
    gem: "Gem",
    night: "Night",
    aurora: "Aurora",
    ember: "Ember",
    ocean: "Ocean",
  } satisfies Record<Look, string>,
  lockedUntil: (achievement: string) => `Locked until you earn ${achievement}`,

  highlights: "Highlights",
  /** `place` is such as "2nd", and `result` a score or a time. */
  best: (place: string, mode: string, result: string) => `${place} in ${mode}, with ${result}`,
  daysPlayed: (days: number) =>
    plural(days, { one: `Played on ${days} day`, other: `Played on ${count(days)} days` }),
  newHere: "New to the arcade",
});
