import type * as english from "../hostLog";

export const hostLogText: typeof english.hostLogText = {
  title: "Quién hizo qué",
  commandLine: "La línea de comandos",
  older: "Ver anteriores",

  deeds: {
    rename: (player, old) =>
      old ? `cambió el nombre «${old}» por ${player}` : `cambió el nombre de ${player}`,
    lock_name: (player) => `fijó el nombre de ${player}`,
    unlock_name: (player) => `desbloqueó el nombre de ${player}`,
    free_name: (player, name) => `liberó el nombre ${name}, que había elegido ${player}`,
    mute: (player) => `silenció a ${player}`,
    unmute: (player) => `dejó de silenciar a ${player}`,
    ban: (player) => `vetó a ${player}`,
    unban: (player) => `quitó el veto a ${player}`,
    host: (player) => `dio el rol de anfitrión a ${player}`,
    unhost: (player) => `quitó el rol de anfitrión a ${player}`,
    sign_out: (player) => `cerró todas las sesiones de ${player}`,
    host_link: () => "creó un enlace para un nuevo anfitrión",
    rescue_link: (player) => `creó un enlace de rescate para ${player}`,
    use_host_link: () => "obtuvo el rol de anfitrión con un enlace",
    use_rescue_link: () => "inició sesión con un enlace de rescate",
    remove_score: (player, mode) =>
      mode ? `eliminó una marca de ${player}: ${mode}` : `eliminó una marca de ${player}`,
    remove_message: (player, line) =>
      line ? `borró un mensaje de ${player}: «${line}»` : `borró un mensaje de ${player}`,
    dismiss_report: (player, text) =>
      text
        ? `descartó una denuncia contra ${player}: «${text}»`
        : `descartó una denuncia contra ${player}`,
    close_room: (_, room) => `cerró la sala ${room}`,
    class_list: (_, names) => `guardó una lista de clase de ${names}`,
    backup: () => "descargó una copia de seguridad",
    title: (_, title) => (title ? `cambió el título a «${title}»` : "quitó el título"),
    notice: (_, notice) => (notice ? `publicó el aviso «${notice}»` : "quitó el aviso"),
    closed_games: (_, games) =>
      games ? `dejó cerrados estos juegos: ${games}` : "abrió todos los juegos",
    paused: (_, state) => (state === "on" ? "pausó a todos" : "reanudó el juego para todos"),
    door: (_, door) => `cambió la puerta a «${door}»`,
    code: () => "cambió el código de acceso",
    names: (_, rule) => `cambió los nombres a «${rule}»`,
    chat: (_, mode) => `cambió el chat a «${mode}»`,
    filter: (_, state) =>
      state === "on" ? "activó el filtro de palabras" : "desactivó el filtro de palabras",
    blocked_words: () => "cambió las palabras rechazadas",
    allowed_words: () => "cambió las palabras permitidas",
    rename_tournament: (player, name) => `renombró el torneo «${name}» de ${player}`,
    end_tournament: (player, name) => `terminó el torneo «${name}» de ${player}`,
    correct_result: (player, name) => `corrigió un resultado del torneo «${name}» de ${player}`,
    remove_entrant: (player, name) => `sacó a un participante del torneo «${name}» de ${player}`,
    language: () => "cambió el idioma",
    organisers: (_, who) =>
      who === "hosts"
        ? "permitió crear torneos solo a los anfitriones"
        : "permitió crear torneos a todos",
  },
};
