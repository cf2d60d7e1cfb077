import type * as english from "../coach";
import { count, plural } from "../grammar";

const pieces = (number: number): string =>
  plural(number, { one: `${number} Teil`, other: `${number} Teile` });

export const reviewText: typeof english.reviewText = {
  title: "Analyse",
  didNotOpen: "Die Analyse ließ sich nicht öffnen",
  noGame: "Wähle „Analyse“ nach einem Spiel Block Fall oder unter seinem Replay.",
  player: "Spieler",
  round: "Runde",
  roundNumber: (round) => `Runde ${round}`,
  piece: (number, total) => `Teil ${count(number)} von ${count(total)}`,
  thinking: "Überlegt…",
  timeline: "Verlauf",
  previousMistake: "Voriger Fehler",
  nextMistake: "Nächster Fehler",
  placed: "Wo das Teil gelandet ist",
  better: "Ein besserer Platz, und was darauf folgt",
  grades: { best: "Top", good: "Gut", inaccuracy: "Ungenau", mistake: "Fehler", blunder: "Patzer" },
  marks: { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" },
  praise: {
    best: "Der Coach hat nichts Besseres gefunden.",
    good: "Solide und nah am besten Zug.",
  },
  reasons: {
    missed_perfect_clear: "Perfect Clear verpasst.",
    missed_spin: "T-Spin verpasst.",
    missed_quad: "Quad verpasst.",
    covered_well: "Den Schacht zugebaut.",
    made_hole: "Ein Loch gebaut.",
    buried_hole: "Noch mehr über ein Loch gestapelt.",
    missed_setup: "Die Chance auf ein T-Spin-Setup verpasst.",
    missed_clear: "Einen hilfreichen Clear verpasst.",
    broke_back_to_back: "Back-to-Back für einen kleinen Clear geopfert.",
    slow_placement: "Den langsamen Weg unter einen Überhang genommen.",
    too_high: "Höher gebaut, statt abzubauen.",
    made_shaft: "Noch eine Lücke gelassen, die nur ein I füllt.",
    rough_surface: "Die Oberfläche uneben gelassen.",
    wasted_piece: "Ein wertvolles Teil verbraucht.",
    poor_fit: "Keinen guten Platz für die nächsten Teile gelassen.",
    finesse: "Mehr Tasten gedrückt als nötig.",
  },
  instead: (piece, isOther) =>
    isOther
      ? `Besser: Hold nutzen und das ${piece} in den gestrichelten Umriss setzen.`
      : "Der gestrichelte Umriss ist besser.",
  pressed: "Gedrückt",
  shorter: "Kürzer",

  tryFromHere: "Ab hier probieren",
  yourTurn: "Du bist dran",
  howToTry: "Setze das Teil oder das aus dem Hold. Nichts fällt von selbst, also lass dir Zeit.",
  tryAgainst: (grade) => `Dein neuer Versuch · Im Spiel: ${grade}`,

  summary: "Das kannst du üben",
  soundShare: (share) => `${share} gut oder top`,
  habitsLabel: "Die teuersten Gewohnheiten",
  noHabits: "Gar nichts. Das war ein sauberes Spiel.",
  noPieces: "In diesem Spiel wurde kein Teil gesetzt.",
  times: (number) => plural(number, { one: "einmal", other: `${count(number)}-mal` }),
  showWorst: "Größten Fehler zeigen",
  drill: (habit) => `Training dazu: ${habit}`,
  habits: {
    missed_perfect_clear: [
      "Verpasste Perfect Clears",
      "Zähle bei niedrigem Stapel die leeren Zellen.",
    ],
    missed_spin: ["Verpasste T-Spins", "Hast du ein T, such zuerst nach einer Lücke."],
    missed_quad: ["Verpasste Quads", "Heb ein I für den Schacht auf."],
    covered_well: ["Schacht zugebaut", "Halte seine Spalte frei, auch wenn der Rest uneben wird."],
    made_hole: ["Löcher gebaut", "Passt ein Teil nirgends, nutze Hold."],
    buried_hole: ["Löcher begraben", "Staple nicht über dem Loch, das als Nächstes dran ist."],
    missed_setup: ["Verpasste T-Spin-Setups", "Kommt ein T, bau ihm seine Lücke."],
    missed_clear: ["Ausgelassene Clears", "Nimm den Clear, der den Stapel öffnet."],
    broke_back_to_back: [
      "Back-to-Back verloren",
      "Räume mit Quads und T-Spins ab, solange es geht.",
    ],
    slow_placement: ["Teile untergeschoben", "Gerade abwerfen geht schneller."],
    too_high: ["Zu hoch gestapelt", "Räume Reihen ab, bevor es eng wird."],
    made_shaft: ["Tiefe Lücken", "Ein Schacht reicht. Fülle die anderen früh."],
    rough_surface: ["Unebene Oberfläche", "Fülle zuerst die tiefen Stellen."],
    wasted_piece: ["I und T vergeudet", "Heb sie für Quads und T-Spins auf."],
    poor_fit: ["Nicht vorausgeplant", "Lass Platz für das nächste Teil."],
    finesse: ["Zu viele Tasten", "Halte die Taste bis zur Wand und dreh in beide Richtungen."],
  },
  aims: {
    attack: "Bewertet nach Punkten und Angriff: Quads, T-Spins und Perfect Clears.",
    speed: "Bewertet nach Tempo: sauberer Stapel, wenige Tasten.",
    dig: "Bewertet nach Graben: mit wenigen Teilen zu jedem Loch.",
    survival: "Bewertet nach Überleben: niedriger, sauberer Stapel.",
  },
};

export const statisticsText: typeof english.statisticsText = {
  piecesPerSecond: "Teile/s",
  attackPerMinute: "Angriff/min",
  versusScore: "VS-Wert",
  keysPerPiece: "Tasten/Teil",
  attackPerPiece: "Angriff/Teil",
  clears: "Clears",
  noClears: "Keine Clears",
  pace: "Tempo",
  paceSummary: (progress, time) => `Fortschritt im Zeitverlauf: ${progress} nach ${time}`,
  splits: "Splits",
  rows: "Reihen",
  time: "Zeit",
  thisGame: "Diesmal",
  yourBest: "Dein Rekord",
  difference: "Diff.",
  seconds: (seconds) => `${seconds} s`,
};

export const labText: typeof english.labText = {
  edit: "Malen",
  mirror: "Spiegeln",
  addGarbage: "Müll",
  eraseAll: "Feld leeren",
  howToPaint: "Zum Malen ziehen. Zum Löschen auf einem Block beginnen.",

  queue: "Folge",
  queueTitle: "Folge und Hold",
  pattern: "Teile oder Muster",
  patternExample: "I,*p4",
  patternHelp: "TIO sind genau diese Teile, *p4 vier verschiedene, und [SZ] ist eins der beiden.",
  deal: "Geben",

  perfectClear: "Lösen",
  way: (number, ways) => `Weg ${number} von ${ways}`,
  oneWay: "Ein Weg zum Perfect Clear",
  noWay: "Kein Perfect Clear mit den sichtbaren Teilen",

  odds: "Quote",
  oddsTitle: "Perfect-Clear-Quote",
  rows: "Anzahl Reihen",
  height: (rows, needed) =>
    `${plural(rows, { one: "1 Reihe", other: `${rows} Reihen` })}, ${pieces(needed).replace(" ", "\u00a0")}`,
  noHeight:
    "Dieses Feld geht nicht genau auf: Die Zahl der Blöcke ist ungerade, oder es ist zu hoch.",
  tooShort: (needed, given) =>
    `Diese Reihen brauchen ${pieces(needed)}, das Muster hat nur ${given}.`,
  findOdds: "Quote berechnen",
  searching: "Suche läuft",
  soFar: (solved, searched, queues) =>
    `Bisher ${solved} von ${searched} gelöst, insgesamt ${queues}`,
  solved: (solved, queues) => `${solved} von ${queues}, mit Hold`,
  example: (queue) => `Ein Weg mit ${queue}`,
  dealQueue: (queue) => `${queue} geben`,

  export: "Export",
  gameLinkHeading: "Das ganze Spiel als fumen-Link",
  gameLink: "fumen-Link zum ganzen Spiel",
  tooHigh: "Der Stapel ist zu hoch für einen fumen-Link.",
};

export const drillsText: typeof english.drillsText = {
  skillsHeading: "Technik",
  skills: {
    finesse: { name: "Finesse", about: "Mit den wenigsten Tasten ans Ziel, vor allem wo es hakt." },
    spins: { name: "T-Spins", about: "Lücke sehen, bauen und hineindrehen." },
    downstack: { name: "Downstack", about: "Räume den Müll mit den sichtbaren Teilen ab." },
    clears: { name: "Perfect Clears", about: "Leere das Feld. Jedes ist lösbar." },
  },
  openersHeading: "Opener",
  openers: {
    tki: { name: "TKI", about: "Ein T-Spin-Double aus dem ersten Beutel." },
    dt_cannon: { name: "DT Cannon", about: "Ein T-Spin-Double, dann ein Triple." },
    perfect_clear: {
      name: "PC-Opener",
      about: "Heb das I auf und räume mit dem zweiten Beutel vier Reihen ab.",
    },
    mko: { name: "MKO", about: "Ein flacher Start, dann ein T-Spin-Double." },
    albatross: { name: "Albatross", about: "Ein T-Spin-Double über dem Boden." },
    hachispin: { name: "Hachispin", about: "Ein T-Spin-Single, dann ein Triple." },
  },
  firstBag: "Der erste Beutel",
  solved: (number) => `${count(number)} gelöst`,
  streak: (number) => `${count(number)} in Folge`,
  learnt: "Sitzt auswendig",

  guide: "Wohin die Teile gehören",
  goals: {
    finesse: "Fülle den Umriss mit möglichst wenig Tasten.",
    spin: (clear, left) => `${clear}. Noch ${pieces(left)}.`,
    downstack: (left) => `Räume alle grauen Reihen ab. Noch ${pieces(left)}.`,
    perfectClear: (left) => `Räume das ganze Feld ab. Noch ${pieces(left)}.`,
  },
  help: {
    pieces: "Folge den Umrissen.",
    shape: "Jetzt siehst du nur die Form.",
    faint: "Die Form verblasst.",
    none: "Jetzt aus dem Kopf.",
  },
  success: "Gelöst!",
  misses: {
    wrong_place: "Da gehört es nicht hin. Noch mal.",
    extra_presses: "Richtiger Platz, aber zu viele Tasten. Noch mal.",
    no_spin: "Das T muss sich in die Lücke drehen. Noch mal.",
    out_of_pieces: "Keine Teile mehr. Noch mal.",
  },
  allows: (openers) => `Dieser Beutel erlaubt ${openers}.`,
  mirrorOf: (opener) => `${opener} (gespiegelt)`,

  level: "Stufe",
  levelNumber: (level) => `Stufe ${level}`,
  side: "Seite",
  plain: "Normal",
  mirrored: "Gespiegelt",
  retry: "Erneut",
  show: "Zeigen",
  skip: "Weiter",
};
