// The host's console and the join screen.

import { LIMITS } from "#generated/types/constants";
import type { ChatMode, Door, NameRule } from "#generated/types/protocol";
import { count, list, plural, translated } from "./grammar";

export const hostText = translated("hostText", {
  title: "Host's console",
  hostsOnly: "For hosts only",
  howToHost:
    "Ask a host to appoint you. If this arcade is yours, run this where it is served, and open the link that it prints:",
  sections: "Sections",
  tabs: { people: "People", chat: "Chat", settings: "Settings", log: "Log" },
  withReports: (reports: number) =>
    plural(reports, { one: "Chat, 1 report", other: `Chat, ${count(reports)} reports` }),

  classroom: "Classroom",
  classroomHint:
    "A door code, asked-for names, the word filter, stock phrases and only your tournaments",
  joinScreen: "Join screen",
  pause: "Pause everyone",
  resume: "Resume everyone",
  doorIs: { open: "Open", closed: "Closed" },

  people: {
    search: "Search by name",
    here: (people: number) => `Here now: ${count(people)}`,
    away: "Not here",
    nobodyElse: "Nobody else is here yet. Put the join screen on the projector.",
    noMatch: "Nobody has that name.",
    hasMore: "Search to find the rest.",
    browsing: "Looking around",
    waitingIn: (game: string) => `Waiting in ${game}`,
    against: (game: string, names: readonly string[]) => `${game} with ${list(names)}`,
    joined: (when: string) => `Joined: ${when}`,
    you: "You",
    marks: { host: "Host", banned: "Banned", muted: "Muted", name_locked: "Name locked" },
  },

  person: {
    name: "Name",
    renameAndLock: "Rename and lock",
    rename: "Rename",
    lock: "Name is locked",
    lockHint: "Only a host can change it",
    mute: "Muted",
    muteHint: "They play on, but cannot chat, challenge or change their name",
    host: "Host",
    hostHint: "They can do all that you can",
    appoint: "Make a host",
    appointNote:
      "They will be able to ban and rescue anyone, you included, and to download everything.",
    stepDown: "Stop being a host",
    stepDownNote: "Only another host can appoint you again.",
    rescue: "Rescue",
    ownRescue: "Open on another device",
    signOut: "Sign out everywhere",
    signOutNote:
      "To be this player again they will need their password, or a rescue link from you.",
    ban: "Ban",
    unban: "Unban",
    banNote: {
      open: "They are put out at once. The door is open, so they can come back as a new player unless you give it a code.",
      code: "They are put out at once, and the door's code changes so that they cannot come back. Everyone else stays in. If the join screen is showing, close the door too.",
      closed: "They are put out at once. Everyone else stays in.",
    } satisfies Record<Door, string>,
    freeName: "Free this name",
    freeNameNote: (name: string) =>
      `${name} goes back on the class list. Whoever picked it keeps their games, and is asked to pick again.`,
    scores: "Scores",
    noScores: "No ranked scores.",
    olderScores: "Older scores",
    removeScore: (score: string) => `Remove ${score}`,
    removeScoreTitle: "Remove this score",
    removeScoreNote: "It is deleted with its replay, and their next best takes its place.",
  },

  rescue: {
    title: (name: string) => `Rescue ${name}`,
    qrCode: "QR code of the rescue link",
    link: "Rescue link",
    note: (name: string) =>
      `Whoever opens this becomes ${name}, and can set a new password. Keep it off the projector.`,
    expiresIn: (time: string) => `It works once, in the next ${time}.`,
    expired: "This link has expired.",
    another: "Make another",
  },

  rooms: {
    title: "Rooms",
    none: "No room is open.",
    status: { waiting: "Waiting", playing: "Playing", finished: "Finished" },
    number: (room: string) => `Room ${room}`,
    watch: "Watch",
    close: "Close the room",
    closeNote: "Closing it ends the game with no result and no rematch, and stops its chat.",
  },

  chat: {
    reports: "Reports",
    feed: "Every room's chat",
    empty: "Nobody has said anything.",
    lobby: "Lobby",
    reportedName: "This name was reported",
    reportedBy: (names: readonly string[]) => `Reported by ${list(names)}`,
    line: "A line of chat",
    remove: "Remove the line",
    dismiss: "Dismiss",
    dealWith: "Rename, mute or ban",
  },

  settings: {
    door: "The door",
    doors: { open: "Open", code: "By code", closed: "Closed" } satisfies Record<Door, string>,
    doorHints: {
      open: "Anyone who can reach the arcade can play, and see names, chat and scores.",
      code: "Newcomers need the code, and strangers see no names, chat or scores. Players stay in.",
      closed: "Nobody new gets in, and strangers see no names, chat or scores. Players stay in.",
    } satisfies Record<Door, string>,
    code: "Door code",
    newCode: "New code",
    names: "Names",
    nameRules: {
      generated: "Generated",
      asked: "Asked for",
      generated_only: "Generated only",
      class_list: "Class list",
    } satisfies Record<NameRule, string>,
    nameHints: {
      generated: "Everyone gets a name such as Neon Otter, and can change it.",
      asked:
        "Everyone types their name as they arrive, and those who are in already are asked too.",
      generated_only: "Newcomers get a name such as Neon Otter, and nobody can change theirs.",
      class_list: "Everyone picks their name from your list, and it is then locked.",
    } satisfies Record<NameRule, string>,
    chat: "Chat",
    chatModes: { on: "On", phrases: "Stock phrases", off: "Off" } satisfies Record<
      ChatMode,
      string
    >,
    forcedOff: "Chat stays off while the server is run with --chat off.",
    filter: "Word filter",
    filterHint: "Refuses rude names and lines. Its own list is mostly English",
    blockedWords: "Also refuse these words",
    allowedWords: "Always allow these words",
    wordsHint: "With commas between",
    arcade: "The arcade",
    arcadeTitle: "Title",
    titleHint: `Up to ${LIMITS.titleLength} characters`,
    notice: "Notice on the hub",
    noticeHint: `Up to ${LIMITS.noticeLength} characters`,
    openGames: "Open games",
    organisers: "Who can make a tournament",
    language: "Language, for those who have not chosen one",
    browserLanguage: "Each browser's own",
    organiserRules: { anyone: "Anyone", hosts: "Only hosts" },
    backup: "Download a backup",
    backupHint: "One file with every player, game and setting. Keep it private.",
  },

  classList: {
    title: "Class list",
    change: "Change the list",
    picked: (picked: number, names: number) => `${count(picked)} of ${count(names)} names picked`,
    free: "Free",
    paste: "Paste the names",
    pasteHint: "One on each line, or rows copied from a spreadsheet",
    upload: "Choose a CSV file",
    tooLarge: "That file is too large for a class list. Save just the names, as CSV.",
    columns: "Columns that make a name",
    column: (number: number) => `Column ${number}`,
    swap: "Swap their order",
    read: (names: number) =>
      plural(names, { one: "1 name was read", other: `${count(names)} names were read` }),
    changedFrom: (name: string) => `was ${name}`,
    leaveOut: (name: string) => `Leave out ${name}`,
    skipped: (lines: number) =>
      plural(lines, { one: "1 line was skipped", other: `${count(lines)} lines were skipped` }),
    save: "Save the list",
    replace: "Replace the list",
    append: "Add to the list",
    edit: "Start from the present list",
  },

  join: {
    title: "Join the arcade",
    players: (players: number) =>
      plural(players, { one: "1 player", other: `${count(players)} players` }),
    closed: "The door is closed",
    closeDoor: "Close the door",
    openDoor: "Let people in",
  },
});
