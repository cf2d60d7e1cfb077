import { LIMITS } from "#generated/types/constants";
import { count, list, plural } from "../grammar";
import type * as english from "../host";

export const hostText: typeof english.hostText = {
  title: "Consola del anfitrión",
  hostsOnly: "Solo anfitriones",
  howToHost:
    "Pide a un anfitrión que te nombre. Si este arcade es tuyo, ejecuta esto en su servidor y abre el enlace que aparezca:",
  sections: "Secciones",
  tabs: { people: "Gente", chat: "Chat", settings: "Ajustes", log: "Registro" },
  withReports: (reports) =>
    plural(reports, { one: "Chat, 1 denuncia", other: `Chat, ${count(reports)} denuncias` }),

  classroom: "Modo aula",
  classroomHint:
    "Código de acceso, pedir nombres, filtro de palabras, frases fijas y solo tus torneos",
  joinScreen: "Ver acceso",
  pause: "Pausar a todos",
  resume: "Reanudar todo",
  doorIs: { open: "Abierta", closed: "Cerrada" },

  people: {
    search: "Buscar por nombre",
    here: (people) => `Presentes: ${count(people)}`,
    away: "Ausentes",
    nobodyElse: "Aún no hay nadie más. Proyecta la pantalla de acceso.",
    noMatch: "Nadie tiene ese nombre.",
    hasMore: "Busca para encontrar al resto.",
    browsing: "Explorando",
    waitingIn: (game) => `Esperando en ${game}`,
    against: (game, names) => `${game} con ${list(names)}`,
    joined: (when) => `Entró: ${when}`,
    you: "Tú",
    marks: { host: "Anfitrión", banned: "Con veto", muted: "Sin chat", name_locked: "Nombre fijo" },
  },

  person: {
    name: "Nombre",
    renameAndLock: "Renombrar y fijar",
    rename: "Renombrar",
    lock: "Nombre fijo",
    lockHint: "Solo un anfitrión puede cambiarlo",
    mute: "Silenciar",
    muteHint: "Sigue jugando, pero no puede chatear ni cambiar su nombre",
    host: "Anfitrión",
    hostHint: "Puede hacer lo mismo que tú",
    appoint: "Hacer anfitrión",
    appointNote: "Podrá vetar y rescatar a cualquiera, incluso a ti, y descargarlo todo.",
    stepDown: "Dejar de ser anfitrión",
    stepDownNote: "Solo otro anfitrión podrá volver a nombrarte.",
    rescue: "Rescatar",
    ownRescue: "Abrir en otro dispositivo",
    signOut: "Cerrar todas sus sesiones",
    signOutNote:
      "Para volver a su cuenta necesitará su contraseña, o que le des un enlace de rescate.",
    ban: "Vetar",
    unban: "Admitir",
    banNote: {
      open: "Queda fuera al instante. La puerta está abierta, así que podrá volver con otra cuenta si no pones un código.",
      code: "Queda fuera al instante, y el código cambia para que no pueda volver. Los demás siguen dentro. Si la pantalla de acceso está a la vista, cierra también la puerta.",
      closed: "Queda fuera al instante. Los demás siguen dentro.",
    },
    freeName: "Liberar el nombre",
    freeNameNote: (name) =>
      `${name} vuelve a la lista de clase. Quien eligió ese nombre conserva sus partidas y tendrá que elegir de nuevo.`,
    scores: "Marcas",
    noScores: "Sin marcas en el ranking.",
    olderScores: "Más antiguas",
    removeScore: (score) => `Eliminar ${score}`,
    removeScoreTitle: "Eliminar esta marca",
    removeScoreNote: "Se borra con su repetición, y su siguiente mejor marca ocupa su lugar.",
  },

  rescue: {
    title: (name) => `Rescatar a ${name}`,
    qrCode: "Código QR del enlace de rescate",
    link: "Enlace de rescate",
    note: (name) =>
      `Quien lo abra entrará como ${name} y podrá poner otra contraseña. No lo proyectes.`,
    expiresIn: (time) => `Sirve una sola vez, y caduca en ${time}.`,
    expired: "Este enlace caducó.",
    another: "Crear otro",
  },

  rooms: {
    title: "Salas",
    none: "No hay salas abiertas.",
    status: { waiting: "En espera", playing: "En juego", finished: "Terminada" },
    number: (room) => `Sala ${room}`,
    watch: "Ver",
    close: "Cerrar la sala",
    closeNote: "Al cerrarla, la partida termina sin resultado ni revancha, y su chat se detiene.",
  },

  chat: {
    reports: "Denuncias",
    feed: "Chat de todas las salas",
    empty: "Nadie ha dicho nada.",
    lobby: "Lobby",
    reportedName: "Denunciaron este nombre",
    reportedBy: (names) => `Denuncia de ${list(names)}`,
    line: "Un mensaje del chat",
    remove: "Borrar el mensaje",
    dismiss: "Descartar",
    dealWith: "Renombrar, silenciar o vetar",
  },

  settings: {
    door: "La puerta",
    doors: { open: "Abierta", code: "Con código", closed: "Cerrada" },
    doorHints: {
      open: "Cualquiera que llegue al arcade puede jugar y ver nombres, chat y marcas.",
      code: "Los nuevos necesitan el código, y desde fuera no se ven nombres, chat ni marcas. Quien ya entró se queda.",
      closed:
        "No entra nadie más, y desde fuera no se ven nombres, chat ni marcas. Quien ya entró se queda.",
    },
    code: "Código de acceso",
    newCode: "Otro código",
    names: "Nombres",
    nameRules: {
      generated: "Generados",
      asked: "Se piden",
      generated_only: "Solo generados",
      class_list: "Lista de clase",
    },
    nameHints: {
      generated: "Todos reciben un nombre como Neon Otter, y pueden cambiarlo.",
      asked: "Todos escriben su nombre al llegar, y también se les pide a quienes ya están dentro.",
      generated_only:
        "Los nuevos reciben un nombre como Neon Otter, y nadie puede cambiar el suyo.",
      class_list: "Cada uno elige su nombre de tu lista, y queda fijo.",
    },
    chat: "Chat",
    chatModes: { on: "Sí", phrases: "Frases fijas", off: "No" },
    forcedOff: "El chat seguirá desactivado mientras el servidor se ejecute con --chat off.",
    filter: "Filtro de palabras",
    filterHint: "Rechaza nombres y mensajes groseros. Su lista está casi toda en inglés",
    blockedWords: "Rechazar también estas palabras",
    allowedWords: "Permitir siempre estas palabras",
    wordsHint: "Separadas por comas",
    arcade: "El arcade",
    arcadeTitle: "Título",
    titleHint: `Hasta ${LIMITS.titleLength} caracteres`,
    notice: "Aviso en la portada",
    noticeHint: `Hasta ${LIMITS.noticeLength} caracteres`,
    openGames: "Juegos abiertos",
    organisers: "Quién puede crear torneos",
    language: "Idioma para quienes no eligieron uno",
    browserLanguage: "El de cada navegador",
    organiserRules: { anyone: "Todos", hosts: "Anfitriones" },
    backup: "Descargar una copia",
    backupHint: "Un archivo con todos los jugadores, partidas y ajustes. No lo compartas.",
  },

  classList: {
    title: "Lista de clase",
    change: "Cambiar la lista",
    picked: (picked, names) => `Nombres elegidos: ${count(picked)} de ${count(names)}`,
    free: "Libre",
    paste: "Pega los nombres",
    pasteHint: "Uno por línea, o filas copiadas de una hoja de cálculo",
    upload: "Elegir un archivo CSV",
    tooLarge: "Ese archivo es muy grande para una lista de clase. Guarda solo los nombres, en CSV.",
    columns: "Columnas que forman el nombre",
    column: (number) => `Columna ${number}`,
    swap: "Invertir el orden",
    read: (names) =>
      plural(names, { one: "Se leyó 1 nombre", other: `Se leyeron ${count(names)} nombres` }),
    changedFrom: (name) => `antes ${name}`,
    leaveOut: (name) => `Quitar a ${name}`,
    skipped: (lines) =>
      plural(lines, { one: "Se omitió 1 línea", other: `Se omitieron ${count(lines)} líneas` }),
    save: "Guardar la lista",
    replace: "Reemplazar la lista",
    append: "Añadir a la lista",
    edit: "Partir de la lista actual",
  },

  join: {
    title: "Entra al arcade",
    players: (players) =>
      plural(players, { one: "1 jugador", other: `${count(players)} jugadores` }),
    closed: "La puerta está cerrada",
    closeDoor: "Cerrar la puerta",
    openDoor: "Dejar entrar",
  },
};
