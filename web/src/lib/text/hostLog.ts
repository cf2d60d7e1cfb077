// The log of what hosts have done.

import type { HostAction } from "#generated/types/protocol";
import { translated } from "./grammar";

/** `player` is to whom it was done, and `detail` has been put into words already. */
type Deed = (player: string, detail: string) => string;

export const hostLogText = translated("hostLogText", {
  title: "Who did what",
  commandLine: "The command line",
  older: "Show older",

  /** Each follows the name of whoever did it. */
  deeds: {
    rename: (player, old) => (old ? `renamed “${old}” to ${player}` : `renamed ${player}`),
    lock_name: (player) => `locked the name of ${player}`,
    unlock_name: (player) => `unlocked the name of ${player}`,
    free_name: (player, name) => `freed the name ${name}, which ${player} had picked`,
    mute: (player) => `muted ${player}`,
    unmute: (player) => `unmuted ${player}`,
    ban: (player) => `banned ${player}`,
    unban: (player) => `unbanned ${player}`,
    host: (player) => `made ${player} a host`,
    unhost: (player) => `removed ${player} as a host`,
    sign_out: (player) => `signed ${player} out everywhere`,
    host_link: () => "made a link for a new host",
    rescue_link: (player) => `made a rescue link for ${player}`,
    use_host_link: () => "became a host by a link",
    use_rescue_link: () => "signed in by a rescue link",
    remove_score: (player, mode) =>
      mode ? `removed a score by ${player}: ${mode}` : `removed a score by ${player}`,
    remove_message: (player, line) =>
      line ? `removed a line by ${player}: “${line}”` : `removed a line by ${player}`,
    dismiss_report: (player, text) =>
      text ? `dismissed a report of ${player}: “${text}”` : `dismissed a report of ${player}`,
    close_room: (_, room) => `closed room ${room}`,
    class_list: (_, names) => `saved a class list of ${names}`,
    backup: () => "downloaded a backup",
    title: (_, title) => (title ? `set the title to “${title}”` : "removed the title"),
    notice: (_, notice) => (notice ? `put up the notice “${notice}”` : "took down the notice"),
    closed_games: (_, games) => (games ? `left these games closed: ${games}` : "opened every game"),
    paused: (_, state) => (state === "on" ? "paused everyone" : "resumed everyone"),
    door: (_, door) => `set the door to “${door}”`,
    code: () => "changed the door code",
    names: (_, rule) => `set names to “${rule}”`,
    chat: (_, mode) => `set chat to “${mode}”`,
    filter: (_, state) =>
      state === "on" ? "turned the word filter on" : "turned the word filter off",
    blocked_words: () => "changed the words that are refused",
    allowed_words: () => "changed the words that are allowed",
    rename_tournament: (player, name) => `renamed ${player}'s tournament “${name}”`,
    end_tournament: (player, name) => `ended ${player}'s tournament “${name}”`,
    correct_result: (player, name) => `corrected a result in ${player}'s tournament “${name}”`,
    remove_entrant: (player, name) => `removed an entrant from ${player}'s tournament “${name}”`,
    language: () => "changed the language",
    organisers: (_, who) =>
      who === "hosts" ? "let only hosts make tournaments" : "let anyone make a tournament",
  } satisfies Record<HostAction, Deed> as Record<HostAction, Deed>,
});
