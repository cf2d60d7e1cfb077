import type * as english from "../hostLog";

export const hostLogText: typeof english.hostLogText = {
  title: "Wer war’s?",
  commandLine: "Die Kommandozeile",
  older: "Ältere zeigen",

  deeds: {
    rename: (player, old) =>
      old ? `hat „${old}“ in ${player} umbenannt` : `hat ${player} umbenannt`,
    lock_name: (player) => `hat den Namen von ${player} fixiert`,
    unlock_name: (player) => `hat den Namen von ${player} wieder änderbar gemacht`,
    free_name: (player, name) => `hat den Namen ${name} freigegeben, den ${player} gewählt hatte`,
    mute: (player) => `hat ${player} stummgeschaltet`,
    unmute: (player) => `hat die Stummschaltung von ${player} aufgehoben`,
    ban: (player) => `hat ${player} gesperrt`,
    unban: (player) => `hat ${player} entsperrt`,
    host: (player) => `hat ${player} zum Host gemacht`,
    unhost: (player) => `hat ${player} als Host entfernt`,
    sign_out: (player) => `hat ${player} überall abgemeldet`,
    host_link: () => "hat einen Link für einen neuen Host erstellt",
    rescue_link: (player) => `hat einen Rettungslink für ${player} erstellt`,
    use_host_link: () => "ist per Link Host geworden",
    use_rescue_link: () => "hat sich per Rettungslink angemeldet",
    remove_score: (player, mode) =>
      mode
        ? `hat ein Ergebnis von ${player} entfernt: ${mode}`
        : `hat ein Ergebnis von ${player} entfernt`,
    remove_message: (player, line) =>
      line
        ? `hat eine Nachricht von ${player} gelöscht: „${line}“`
        : `hat eine Nachricht von ${player} gelöscht`,
    dismiss_report: (player, text) =>
      text
        ? `hat eine Meldung über ${player} verworfen: „${text}“`
        : `hat eine Meldung über ${player} verworfen`,
    close_room: (_, room) => `hat Raum ${room} geschlossen`,
    class_list: (_, names) => `hat eine Klassenliste gesichert (Namen: ${names})`,
    backup: () => "hat ein Backup heruntergeladen",
    title: (_, title) =>
      title ? `hat den Titel in „${title}“ geändert` : "hat den Titel entfernt",
    notice: (_, notice) =>
      notice ? `hat den Hinweis „${notice}“ ausgehängt` : "hat den Hinweis entfernt",
    closed_games: (_, games) =>
      games ? `hat diese Spiele geschlossen gelassen: ${games}` : "hat alle Spiele geöffnet",
    paused: (_, state) => (state === "on" ? "hat alle pausiert" : "hat die Pause beendet"),
    door: (_, door) => `hat die Tür auf „${door}“ gestellt`,
    code: () => "hat den Türcode geändert",
    names: (_, rule) => `hat die Namen auf „${rule}“ gestellt`,
    chat: (_, mode) => `hat den Chat auf „${mode}“ gestellt`,
    filter: (_, state) =>
      state === "on" ? "hat den Wortfilter eingeschaltet" : "hat den Wortfilter ausgeschaltet",
    blocked_words: () => "hat die geblockten Wörter geändert",
    allowed_words: () => "hat die erlaubten Wörter geändert",
    rename_tournament: (player, name) => `hat das Turnier „${name}“ von ${player} umbenannt`,
    end_tournament: (player, name) => `hat das Turnier „${name}“ von ${player} beendet`,
    correct_result: (player, name) =>
      `hat ein Ergebnis im Turnier „${name}“ von ${player} korrigiert`,
    remove_entrant: (player, name) =>
      `hat jemanden aus dem Turnier „${name}“ von ${player} entfernt`,
    language: () => "hat die Sprache geändert",
    organisers: (_, who) =>
      who === "hosts"
        ? "hat nur Hosts erlaubt, Turniere zu erstellen"
        : "hat allen erlaubt, Turniere zu erstellen",
  },
};
