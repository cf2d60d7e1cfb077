// What can be watched on the socket, and which messages belong to each.

import type { ClientMessage, LiveList, OnlineGame, ServerMessage } from "#generated/types/protocol";

export interface Topic {
  /** Equal for all who watch the same thing. */
  readonly key: string;
  /** Made afresh each time that it is sent, since it may say what the page knows already. */
  watch(): ClientMessage;
  readonly unwatch: ClientMessage;
  /** Watching it makes nobody a player. */
  readonly isBackground?: boolean;
}

export const LOBBY_TOPIC: Topic = {
  key: "lobby",
  watch: () => ({ type: "watch_lobby_changes" }),
  unwatch: { type: "unwatch_lobby" },
};

/** News for the page's own player, whatever the page shows. */
export const PLAYER_TOPIC: Topic = {
  key: "player",
  watch: () => ({ type: "watch_player" }),
  unwatch: { type: "unwatch_player" },
};

export const HOST_TOPIC: Topic = {
  key: "host",
  watch: () => ({ type: "watch_host" }),
  unwatch: { type: "unwatch_host" },
  isBackground: true,
};

/** The host's settings. `playing` gives the game that the page shows, for the host to see. */
export function arcadeTopic(playing: () => OnlineGame | null): Topic {
  return {
    key: "arcade",
    watch: () => ({ type: "watch_arcade", playing: playing() }),
    unwatch: { type: "unwatch_arcade" },
    isBackground: true,
  };
}

/** `lastSeq` gives the number of the latest event that the page has. */
export function gameTopic(game: string, lastSeq: () => number): Topic {
  return {
    key: `game ${game}`,
    watch: () => ({ type: "watch", game, after: lastSeq() }),
    unwatch: { type: "unwatch", game },
  };
}

export function queueTopic(game: OnlineGame): Topic {
  return {
    key: `queue ${game}`,
    watch: () => ({ type: "watch_queue", game }),
    unwatch: { type: "unwatch_queue", game },
  };
}

export function tournamentTopic(tournament: string): Topic {
  return {
    key: `tournament ${tournament}`,
    watch: () => ({ type: "watch_tournament", tournament }),
    unwatch: { type: "unwatch_tournament", tournament },
    isBackground: true,
  };
}

/** What the page's own player is to do in their tournaments. */
export const ENTRIES_TOPIC: Topic = {
  key: "entries",
  watch: () => ({ type: "watch_entries" }),
  unwatch: { type: "unwatch_entries" },
};

export function listTopic(list: LiveList): Topic {
  return {
    key: `list ${list}`,
    watch: () => ({ type: "watch_list", list }),
    unwatch: { type: "unwatch_list", list },
    isBackground: true,
  };
}

export function previewTopic(game: string): Topic {
  return {
    key: `preview ${game}`,
    watch: () => ({ type: "watch_preview", game }),
    unwatch: { type: "unwatch_preview", game },
    isBackground: true,
  };
}

/** The key of the topic that a message belongs to. One that names no topic is for all of them. */
export function topicKeyOf(message: ServerMessage): string | undefined {
  switch (message.type) {
    case "four_game":
    case "versus_match":
      return `game ${message.game.id}`;
    case "presence":
    case "versus_presence":
    case "bulletin":
    case "chat":
    case "chat_removed":
      return message.game === null ? LOBBY_TOPIC.key : `game ${message.game}`;
    case "lobby":
    case "lobby_change":
    case "own_games_changed":
      return LOBBY_TOPIC.key;
    case "queue":
      return `queue ${message.game}`;
    case "player_news":
      return PLAYER_TOPIC.key;
    case "arcade":
    case "session_changed":
      return "arcade";
    case "host_changed":
      return HOST_TOPIC.key;
    case "tournament":
      return `tournament ${message.tournament.id}`;
    case "entries":
      return ENTRIES_TOPIC.key;
    case "list_changed":
      return `list ${message.list}`;
    case "preview":
      return `preview ${message.game}`;
    default:
      return undefined;
  }
}
