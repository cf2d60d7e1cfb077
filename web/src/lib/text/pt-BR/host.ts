import { LIMITS } from "#generated/types/constants";
import { count, list, plural } from "../grammar";
import type * as english from "../host";

export const hostText: typeof english.hostText = {
  title: "Painel do anfitrião",
  hostsOnly: "Só para anfitriões",
  howToHost:
    "Peça a um anfitrião que nomeie você. Se este arcade é seu, execute isto no servidor e abra o link que aparecer:",
  sections: "Seções",
  tabs: { people: "Pessoas", chat: "Chat", settings: "Ajustes", log: "Log" },
  withReports: (reports) =>
    plural(reports, {
      one: `Chat, ${reports} denúncia`,
      other: `Chat, ${count(reports)} denúncias`,
    }),

  classroom: "Sala de aula",
  classroomHint:
    "Código de entrada, nomes digitados, filtro de palavras, frases prontas e só os seus torneios",
  joinScreen: "Tela de acesso",
  pause: "Pausar todos",
  resume: "Despausar todos",
  doorIs: { open: "Aberta", closed: "Fechada" },

  people: {
    search: "Buscar por nome",
    here: (people) => `Aqui agora: ${count(people)}`,
    away: "Ausentes",
    nobodyElse: "Ainda não há mais ninguém. Mostre a tela de acesso no projetor.",
    noMatch: "Ninguém tem esse nome.",
    hasMore: "Use a busca para achar os demais.",
    browsing: "Dando uma olhada",
    waitingIn: (game) => `Esperando no ${game}`,
    against: (game, names) => `${game} com ${list(names)}`,
    joined: (when) => `Entrou: ${when}`,
    you: "Você",
    marks: { host: "Anfitrião", banned: "Banido", muted: "Sem chat", name_locked: "Nome travado" },
  },

  person: {
    name: "Nome",
    renameAndLock: "Renomear e travar",
    rename: "Renomear",
    lock: "Nome travado",
    lockHint: "Só um anfitrião pode mudar",
    mute: "Silenciar",
    muteHint: "Continua jogando, mas não pode usar o chat nem mudar de nome",
    host: "Anfitrião",
    hostHint: "Pode fazer tudo o que você pode",
    appoint: "Tornar anfitrião",
    appointNote: "Essa pessoa poderá banir e resgatar qualquer um, inclusive você, e baixar tudo.",
    stepDown: "Deixar de ser anfitrião",
    stepDownNote: "Só outro anfitrião poderá nomear você de novo.",
    rescue: "Resgatar",
    ownRescue: "Abrir em outro aparelho",
    signOut: "Desconectar de tudo",
    signOutNote:
      "Para voltar a esta conta, a pessoa vai precisar da senha ou de um link de resgate seu.",
    ban: "Banir",
    unban: "Desbanir",
    banNote: {
      open: "A pessoa sai na hora. A entrada está aberta, então ela pode voltar como outro jogador, a menos que você exija um código.",
      code: "A pessoa sai na hora, e o código de entrada muda para ela não voltar. Os demais continuam. Se a tela de acesso estiver à vista, feche também a entrada.",
      closed: "A pessoa sai na hora. Os demais continuam.",
    },
    freeName: "Liberar este nome",
    freeNameNote: (name) =>
      `O nome ${name} volta para a lista da turma. Quem o escolheu fica com suas partidas e terá de escolher de novo.`,
    scores: "Resultados",
    noScores: "Nenhum resultado no ranking.",
    olderScores: "Mais antigos",
    removeScore: (score) => `Remover ${score}`,
    removeScoreTitle: "Remover este resultado",
    removeScoreNote: "Ele é apagado com o replay, e o segundo melhor da pessoa fica no lugar.",
  },

  rescue: {
    title: (name) => `Resgatar ${name}`,
    qrCode: "QR code do link de resgate",
    link: "Link de resgate",
    note: (name) =>
      `Quem abrir este link vira ${name} e pode criar uma nova senha. Não o mostre no projetor.`,
    expiresIn: (time) => `Funciona uma vez e expira em ${time}.`,
    expired: "Este link expirou.",
    another: "Criar outro",
  },

  rooms: {
    title: "Salas",
    none: "Nenhuma sala aberta.",
    status: { waiting: "Esperando", playing: "Jogando", finished: "Encerrada" },
    number: (room) => `Sala ${room}`,
    watch: "Assistir",
    close: "Fechar a sala",
    closeNote: "Fechar encerra a partida sem resultado nem revanche, e também o chat da sala.",
  },

  chat: {
    reports: "Denúncias",
    feed: "Chat de todas as salas",
    empty: "Ninguém disse nada.",
    lobby: "Lobby",
    reportedName: "Este nome foi denunciado",
    reportedBy: (names) => `Denúncia de ${list(names)}`,
    line: "Mensagem do chat",
    remove: "Remover mensagem",
    dismiss: "Ignorar",
    dealWith: "Renomear, silenciar, banir",
  },

  settings: {
    door: "Entrada",
    doors: { open: "Aberta", code: "Código", closed: "Fechada" },
    doorHints: {
      open: "Qualquer um com acesso ao arcade pode jogar e ver nomes, chat e resultados.",
      code: "Quem chega precisa do código, e quem é de fora não vê nomes, chat nem resultados. Quem já entrou fica.",
      closed:
        "Ninguém novo entra, e quem é de fora não vê nomes, chat nem resultados. Quem já entrou fica.",
    },
    code: "Código de entrada",
    newCode: "Novo código",
    names: "Nomes",
    nameRules: {
      generated: "Gerados",
      asked: "Digitados",
      generated_only: "Só gerados",
      class_list: "Lista da turma",
    },
    nameHints: {
      generated: "Cada um recebe um nome como Neon Otter e pode mudá-lo.",
      asked: "Cada um digita o nome ao chegar, e quem já entrou também precisa digitar.",
      generated_only: "Quem chega recebe um nome como Neon Otter, e ninguém pode mudar o seu.",
      class_list: "Cada um escolhe o próprio nome na sua lista, e ele fica travado.",
    },
    chat: "Chat",
    chatModes: { on: "Livre", phrases: "Frases prontas", off: "Sem chat" },
    forcedOff: "O chat fica desligado enquanto o servidor rodar com --chat off.",
    filter: "Filtro de palavras",
    filterHint: "Recusa nomes e mensagens ofensivos. A lista padrão é quase toda em inglês",
    blockedWords: "Recusar também estas palavras",
    allowedWords: "Sempre permitir estas palavras",
    wordsHint: "Separadas por vírgulas",
    arcade: "O arcade",
    arcadeTitle: "Título",
    titleHint: `Até ${LIMITS.titleLength} caracteres`,
    notice: "Aviso na tela inicial",
    noticeHint: `Até ${LIMITS.noticeLength} caracteres`,
    openGames: "Jogos abertos",
    organisers: "Quem pode criar torneios",
    language: "Idioma para quem não escolheu um",
    browserLanguage: "O de cada navegador",
    organiserRules: { anyone: "Todos", hosts: "Só anfitriões" },
    backup: "Baixar backup",
    backupHint: "Um arquivo com todos os jogadores, partidas e ajustes. Não compartilhe.",
  },

  classList: {
    title: "Lista da turma",
    change: "Alterar a lista",
    picked: (picked, names) => `Nomes escolhidos: ${count(picked)} de ${count(names)}`,
    free: "Livre",
    paste: "Cole os nomes",
    pasteHint: "Um por linha, ou linhas copiadas de uma planilha",
    upload: "Escolher arquivo CSV",
    tooLarge: "Esse arquivo é grande demais para uma lista de turma. Salve só os nomes, em CSV.",
    columns: "Colunas que formam o nome",
    column: (number) => `Coluna ${number}`,
    swap: "Inverter a ordem",
    read: (names) => `Nomes lidos: ${count(names)}`,
    changedFrom: (name) => `era ${name}`,
    leaveOut: (name) => `Tirar ${name}`,
    skipped: (lines) =>
      plural(lines, { one: `${lines} linha ignorada`, other: `${count(lines)} linhas ignoradas` }),
    save: "Salvar a lista",
    replace: "Substituir a lista",
    append: "Incluir na lista",
    edit: "Partir da lista atual",
  },

  join: {
    title: "Entre no arcade",
    players: (players) =>
      players === 0
        ? "0 jogadores"
        : plural(players, { one: "1 jogador", other: `${count(players)} jogadores` }),
    closed: "A entrada está fechada",
    closeDoor: "Fechar a entrada",
    openDoor: "Abrir a entrada",
  },
};
