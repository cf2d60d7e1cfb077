import type * as english from "../settings";

export const settingsText: typeof english.settingsText = {
  section: "Bereich",
  tabs: { general: "Allgemein", keys: "Tasten", gamepad: "Gamepad", handling: "Handling" },

  sound: { label: "Ton" },
  effects: { label: "Effekte" },
  music: { label: "Musik" },
  patterns: { label: "Muster", hint: "Farben an ihren Zeichen unterscheiden" },
  lessMotion: {
    label: "Ruhiges Bild",
    hint: "Kein Wackeln, keine Partikel, keine bewegten Sterne",
  },

  lesson: "Tutorial erneut zeigen",
  lessonIsOn: "Das Tutorial kommt im nächsten Spiel.",

  das: { label: "DAS", hint: "Wartezeit, bis eine gehaltene Taste wiederholt", unit: "ms" },
  arr: { label: "ARR", hint: "Zeit zwischen Wiederholungen", unit: "ms" },
  dasCut: { label: "DAS-Cut", hint: "Wiederholpause nach Drehung oder neuem Teil", unit: "ms" },
  dropGuard: {
    label: "Drop-Schutz",
    hint: "Ignoriert einen Drop, wenn ein Teil gerade von selbst gelandet ist",
    unit: "ms",
  },
  softDropGuard: {
    label: "Soft-Drop-Schutz",
    hint: "Soft Drop muss für jedes Teil neu gedrückt werden",
  },
  dasCancel: { label: "DAS-Abbruch", hint: "Beim Richtungswechsel beginnt die Wartezeit neu" },
  appliesLater: "Änderungen gelten ab dem nächsten Spiel.",
  restoreHandling: "Handling zurücksetzen",

  press: "Taste…",
  add: "Neu",
  keys: {
    slot: (action, number) => `${action}, Taste ${number}: `,
    choose: "Wähle eine Taste, um sie zu ändern.",
    waiting: "Drücke die neue Taste. Die Rücktaste löscht, Esc bricht ab.",
    reserved: "Diese Taste braucht der Browser. Nimm eine andere.",
    takenFrom: (action) => `Die Taste gilt nicht mehr für „${action}“.`,
    restore: "Tasten zurücksetzen",
  },
  buttons: {
    slot: (action, number) => `${action}, Taste ${number}: `,
    connect: "Schließ ein Gamepad an und drücke eine seiner Tasten.",
    choose: "Wähle eine Taste, um sie zu ändern.",
    unknownPad: "Der Browser kennt dieses Gamepad nicht. Wähle für jede Aktion eine Taste.",
    waiting: "Drücke die neue Taste. Die Rücktaste löscht, Esc bricht ab.",
    takenFrom: (action) => `Die Taste gilt nicht mehr für „${action}“.`,
    restore: "Tasten zurücksetzen",
    clear: "Belegung löschen",
  },
};
