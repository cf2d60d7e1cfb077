import type * as english from "../hostLog";

export const hostLogText: typeof english.hostLogText = {
  title: "Quem fez o quê",
  commandLine: "A linha de comando",
  older: "Ver anteriores",

  deeds: {
    rename: (player, old) => (old ? `renomeou “${old}” para ${player}` : `renomeou ${player}`),
    lock_name: (player) => `travou o nome de ${player}`,
    unlock_name: (player) => `destravou o nome de ${player}`,
    free_name: (player, name) => `liberou o nome ${name}, que ${player} tinha escolhido`,
    mute: (player) => `silenciou ${player}`,
    unmute: (player) => `deixou de silenciar ${player}`,
    ban: (player) => `baniu ${player}`,
    unban: (player) => `desbaniu ${player}`,
    host: (player) => `incluiu ${player} entre os anfitriões`,
    unhost: (player) => `tirou ${player} dos anfitriões`,
    sign_out: (player) => `desconectou ${player} de todos os aparelhos`,
    host_link: () => "criou um link para um novo anfitrião",
    rescue_link: (player) => `criou um link de resgate para ${player}`,
    use_host_link: () => "entrou para os anfitriões por um link",
    use_rescue_link: () => "entrou por um link de resgate",
    remove_score: (player, mode) =>
      mode ? `removeu um resultado de ${player}: ${mode}` : `removeu um resultado de ${player}`,
    remove_message: (player, line) =>
      line ? `removeu uma mensagem de ${player}: “${line}”` : `removeu uma mensagem de ${player}`,
    dismiss_report: (player, text) =>
      text
        ? `ignorou uma denúncia contra ${player}: “${text}”`
        : `ignorou uma denúncia contra ${player}`,
    close_room: (_, room) => `fechou a sala ${room}`,
    class_list: (_, names) => `salvou uma lista da turma (nomes: ${names})`,
    backup: () => "baixou um backup",
    title: (_, title) => (title ? `mudou o título para “${title}”` : "removeu o título"),
    notice: (_, notice) => (notice ? `publicou o aviso “${notice}”` : "retirou o aviso"),
    closed_games: (_, games) =>
      games ? `deixou estes jogos fechados: ${games}` : "abriu todos os jogos",
    paused: (_, state) => (state === "on" ? "pausou todos" : "despausou todos"),
    door: (_, door) => `mudou a entrada para “${door}”`,
    code: () => "trocou o código de entrada",
    names: (_, rule) => `mudou os nomes para “${rule}”`,
    chat: (_, mode) => `mudou o chat para “${mode}”`,
    filter: (_, state) =>
      state === "on" ? "ligou o filtro de palavras" : "desligou o filtro de palavras",
    blocked_words: () => "alterou as palavras recusadas",
    allowed_words: () => "alterou as palavras permitidas",
    rename_tournament: (player, name) => `renomeou o torneio “${name}”, de ${player}`,
    end_tournament: (player, name) => `encerrou o torneio “${name}”, de ${player}`,
    correct_result: (player, name) => `corrigiu um resultado no torneio “${name}”, de ${player}`,
    remove_entrant: (player, name) => `removeu um participante do torneio “${name}”, de ${player}`,
    language: () => "mudou o idioma",
    organisers: (_, who) =>
      who === "hosts"
        ? "deixou só anfitriões criarem torneios"
        : "deixou qualquer um criar torneios",
  },
};
