import { LIMITS } from "#generated/types/constants";
import { count, list, plural } from "../grammar";
import type * as english from "../host";

export const hostText: typeof english.hostText = {
  title: "Host-Konsole",
  hostsOnly: "Nur für Hosts",
  howToHost:
    "Bitte einen Host, dich zu ernennen. Ist das deine Arcade, führe dies auf ihrem Server aus und öffne den ausgegebenen Link:",
  sections: "Bereiche",
  tabs: { people: "Leute", chat: "Chat", settings: "Optionen", log: "Log" },
  withReports: (reports) =>
    plural(reports, { one: "Chat, 1 Meldung", other: `Chat, ${count(reports)} Meldungen` }),

  classroom: "Unterricht",
  classroomHint: "Türcode, Namensabfrage, Wortfilter, feste Sätze und nur deine Turniere",
  joinScreen: "Einlassbild",
  pause: "Alle pausieren",
  resume: "Pause beenden",
  doorIs: { open: "Offen", closed: "Zu" },

  people: {
    search: "Nach Namen suchen",
    here: (people) => `Gerade da: ${count(people)}`,
    away: "Nicht da",
    nobodyElse: "Sonst ist noch niemand da. Zeig das Einlassbild auf dem Beamer.",
    noMatch: "Niemand heißt so.",
    hasMore: "Den Rest findest du über die Suche.",
    browsing: "Schaut sich um",
    waitingIn: (game) => `Wartet bei ${game}`,
    against: (game, names) => `${game} mit ${list(names)}`,
    joined: (when) => `Beitritt: ${when}`,
    you: "Du",
    marks: { host: "Host", banned: "Gesperrt", muted: "Stumm", name_locked: "Name fixiert" },
  },

  person: {
    name: "Name",
    renameAndLock: "Ändern und fixieren",
    rename: "Ändern",
    lock: "Name ist fixiert",
    lockHint: "Nur ein Host kann ihn ändern",
    mute: "Stumm",
    muteHint: "Spielt weiter, kann aber weder chatten noch den Namen ändern",
    host: "Host",
    hostHint: "Darf alles, was du darfst",
    appoint: "Zum Host machen",
    appointNote:
      "Die Person kann dann alle sperren und retten, auch dich, und alles herunterladen.",
    stepDown: "Host-Rolle abgeben",
    stepDownNote: "Nur ein anderer Host kann dich wieder ernennen.",
    rescue: "Retten",
    ownRescue: "Auf anderem Gerät öffnen",
    signOut: "Überall abmelden",
    signOutNote:
      "Für dieses Profil braucht die Person dann ihr Passwort oder einen Rettungslink von dir.",
    ban: "Sperren",
    unban: "Entsperren",
    banNote: {
      open: "Die Person wird sofort entfernt. Die Tür ist offen: Ohne Türcode kann sie mit neuem Profil wiederkommen.",
      code: "Die Person wird sofort entfernt, und der Türcode ändert sich, damit sie nicht wiederkommt. Alle anderen bleiben drin. Ist das Einlassbild zu sehen, schließ auch die Tür.",
      closed: "Die Person wird sofort entfernt. Alle anderen bleiben drin.",
    },
    freeName: "Namen freigeben",
    freeNameNote: (name) =>
      `${name} kommt zurück auf die Klassenliste. Wer den Namen gewählt hat, behält die eigenen Spiele und muss neu wählen.`,
    scores: "Ergebnisse",
    noScores: "Keine gewerteten Ergebnisse.",
    olderScores: "Ältere zeigen",
    removeScore: (score) => `${score} entfernen`,
    removeScoreTitle: "Ergebnis entfernen",
    removeScoreNote: "Es wird samt Replay gelöscht, und das nächstbeste der Person rückt nach.",
  },

  rescue: {
    title: (name) => `${name} retten`,
    qrCode: "QR-Code des Rettungslinks",
    link: "Rettungslink",
    note: (name) =>
      `Wer ihn öffnet, wird zu ${name} und kann ein neues Passwort festlegen. Zeig ihn nicht auf dem Beamer.`,
    expiresIn: (time) => `Er gilt nur einmal. Restzeit: ${time}.`,
    expired: "Dieser Link ist abgelaufen.",
    another: "Neuer Link",
  },

  rooms: {
    title: "Räume",
    none: "Kein Raum ist offen.",
    status: { waiting: "Wartet", playing: "Läuft", finished: "Beendet" },
    number: (room) => `Raum ${room}`,
    watch: "Zusehen",
    close: "Raum schließen",
    closeNote: "Das Spiel endet dann ohne Ergebnis und ohne Revanche, und der Chat wird beendet.",
  },

  chat: {
    reports: "Meldungen",
    feed: "Chat aller Räume",
    empty: "Niemand hat etwas geschrieben.",
    lobby: "Lobby",
    reportedName: "Dieser Name wurde gemeldet",
    reportedBy: (names) => `Gemeldet von ${list(names)}`,
    line: "Eine Chatnachricht",
    remove: "Nachricht löschen",
    dismiss: "Verwerfen",
    dealWith: "Name, stumm, sperren",
  },

  settings: {
    door: "Die Tür",
    doors: { open: "Offen", code: "Mit Code", closed: "Zu" },
    doorHints: {
      open: "Wer die Arcade erreicht, kann spielen und sieht Namen, Chat und Ergebnisse.",
      code: "Neue brauchen den Code, Fremde sehen weder Namen noch Chat noch Ergebnisse. Wer drin ist, bleibt drin.",
      closed:
        "Neue kommen nicht rein, Fremde sehen weder Namen noch Chat noch Ergebnisse. Wer drin ist, bleibt drin.",
    },
    code: "Türcode",
    newCode: "Neuer Code",
    names: "Namen",
    nameRules: {
      generated: "Zufällig",
      asked: "Abgefragt",
      generated_only: "Nur zufällig",
      class_list: "Klassenliste",
    },
    nameHints: {
      generated: "Alle bekommen einen Namen wie Neon Otter und können ihn ändern.",
      asked: "Alle geben beim Ankommen ihren Namen ein. Wer schon drin ist, wird auch gefragt.",
      generated_only:
        "Neue bekommen einen Namen wie Neon Otter, und niemand kann den eigenen ändern.",
      class_list: "Alle wählen ihren Namen aus deiner Liste. Danach ist er fixiert.",
    },
    chat: "Chat",
    chatModes: { on: "An", phrases: "Feste Sätze", off: "Aus" },
    forcedOff: "Der Chat bleibt aus, solange der Server mit --chat off läuft.",
    filter: "Wortfilter",
    filterHint: "Blockt derbe Namen und Nachrichten. Die eingebaute Liste ist vor allem englisch",
    blockedWords: "Auch diese Wörter blocken",
    allowedWords: "Diese Wörter immer erlauben",
    wordsHint: "Durch Kommas getrennt",
    arcade: "Die Arcade",
    arcadeTitle: "Titel",
    titleHint: `Bis zu ${LIMITS.titleLength} Zeichen`,
    notice: "Startseiten-Hinweis",
    noticeHint: `Bis zu ${LIMITS.noticeLength} Zeichen`,
    openGames: "Offene Spiele",
    organisers: "Wer darf Turniere erstellen",
    language: "Sprache für alle, die keine gewählt haben",
    browserLanguage: "Je nach Browser",
    organiserRules: { anyone: "Alle", hosts: "Nur Hosts" },
    backup: "Backup herunterladen",
    backupHint: "Eine Datei mit allen Spielern, Spielen und Optionen. Gib sie nicht weiter.",
  },

  classList: {
    title: "Klassenliste",
    change: "Liste ändern",
    picked: (picked, names) => `${count(picked)} von ${count(names)} Namen gewählt`,
    free: "Frei",
    paste: "Namen einfügen",
    pasteHint: "Einer pro Zeile, oder aus einer Tabelle kopierte Zeilen",
    upload: "CSV-Datei wählen",
    tooLarge: "Die Datei ist zu groß für eine Klassenliste. Speichere nur die Namen, als CSV.",
    columns: "Spalten für den Namen",
    column: (number) => `Spalte ${number}`,
    swap: "Spalten tauschen",
    read: (names) =>
      plural(names, { one: "1 Name gelesen", other: `${count(names)} Namen gelesen` }),
    changedFrom: (name) => `vorher ${name}`,
    leaveOut: (name) => `${name} weglassen`,
    skipped: (lines) =>
      plural(lines, { one: "1 Zeile übersprungen", other: `${count(lines)} Zeilen übersprungen` }),
    save: "Liste sichern",
    replace: "Liste ersetzen",
    append: "Liste ergänzen",
    edit: "Von aktueller Liste ausgehen",
  },

  join: {
    title: "Komm in die Arcade",
    players: (players) => `${count(players)} Spieler`,
    closed: "Die Tür ist zu",
    closeDoor: "Tür schließen",
    openDoor: "Tür öffnen",
  },
};
