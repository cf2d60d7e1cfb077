import type * as english from "../blocks";
import { plural } from "../grammar";
import { playText } from "./play";

export const blocksText: typeof english.blocksText = {
  modes: {
    marathon: "Sem fim, e mais rápido a cada dez linhas.",
    sprint: "Limpe 40 linhas o mais rápido que puder.",
    sprint20: "Limpe 20 linhas o mais rápido que puder.",
    sprint100: "Limpe 100 linhas o mais rápido que puder.",
    ultra: "Faça o máximo de pontos em dois minutos.",
    dig: "Cave dez linhas de lixo contra o relógio.",
    dig100: "Cave 100 linhas de lixo, dez de cada vez.",
    practice: "O laboratório: sem gravidade. Desfaça, pinte um campo e ache limpezas totais.",
    retro: "Papel quadriculado e regras básicas: sem sombra, sem reserva, sem dó.",
  },
  endings: {
    block_out: "Fim de jogo",
    lock_out: "Fim de jogo",
    top_out: "Fim de jogo",
    finished: "Concluído",
    time_up: playText.timeUp,
  },
  length: "Tamanho",
  lineCount: (lines) => plural(lines, { one: `${lines} linha`, other: `${lines} linhas` }),
  rowCount: (rows) => plural(rows, { one: `${rows} linha`, other: `${rows} linhas` }),
  drills: "Treinos",
  lab: "Lab",
  statistics: "Estatísticas",
  finesseRate: "Finesse",
  startLevel: "Nível inicial",

  lines: "Linhas",
  faults: "Falhas",
  quads: "Quads",
  spins: "T-spins",
  toGo: "Faltam",
  rowsToGo: "Faltam",
  hold: "Reserva",
  empty: "Vazia",
  danger: "Perigo",
  holdFirst: "Guarde antes",

  clears: {
    none: ["", "Simples", "Duplo", "Triplo", "Quad"],
    mini: [
      "Mini spin",
      "Mini spin simples",
      "Mini spin duplo",
      "Mini spin triplo",
      "Mini spin quad",
    ],
    full: ["T-spin", "T-spin simples", "T-spin duplo", "T-spin triplo"],
  },
  miniSpinOf: (piece, clear) => `Mini ${piece}-spin ${clear.toLowerCase()}`.trim(),
  storedAttack: (rows) =>
    plural(rows, {
      one: `${rows} linha acumulada até a sequência de back-to-back acabar`,
      other: `${rows} linhas acumuladas até a sequência de back-to-back acabar`,
    }),
  perfectClear: "Limpeza total",
  backToBack: (chain) => (chain > 1 ? `Back-to-back ×${chain}` : "Back-to-back"),
  combo: (length) => `Combo ${length}`,

  retro: {
    notices: {
      ready: "Aperte Iniciar",
      paused: "Pausado",
      over: "Fim de jogo",
      playing: "",
      watching: "",
    },
    start: "Iniciar",
    newGame: "Novo jogo",
  },

  finesse: {
    label: "Dica de finesse",
    fewestKeys: "Menos teclas",
    took: (presses) => `Usou ${presses}. Tente`,
    justDrop: "Só solte",
    needsTiming: "Mova no meio da queda",
    steps: {
      tap_left: "Toque esquerda",
      tap_right: "Toque direita",
      hold_left: "Segure esquerda",
      hold_right: "Segure direita",
      clockwise: "Girar",
      anticlockwise: "Giro inverso",
      half_turn: "Meia-volta",
      soft_drop: "Queda suave",
    },
  },

  fumen: {
    input: "Link fumen para começar",
    placeholder: "Cole um link fumen (opcional)",
    noRoom: "Nesse campo não há espaço para uma peça aparecer.",
    outputHeading: "Este campo como link fumen",
    output: "Link fumen deste campo",
    pages: "Página inicial",
    previousPage: "Página anterior",
    nextPage: "Próxima página",
    page: (number, pages) => `Página ${number} de ${pages}`,
    afterPage: (number) => `Após a página ${number}`,
    hold: (piece) => `Reserva: ${piece}`,
    queue: (pieces) => `Fila: ${pieces}`,
    without: (piece) => `Começa sem a peça ${piece} contornada.`,
  },

  ghost: {
    label: "Fantasma",
    even: "Igual",
    leadUnit: "linhas em relação ao fantasma",
    raceBest: "Desafiar seu recorde",
    raceShared: "Desafiar um replay",
    racePlayer: (name) => `Contra ${name}`,
    finishesIn: (time) => `Um fantasma que termina em ${time}`,
    unfinished: "Um fantasma",
    unavailable: (reason) => `Sem fantasma. ${reason}`,
    onlySprint: "Só dá para correr contra um Sprint.",
  },

  settings: {
    softDrop: { label: "Queda suave", hint: "Vezes a velocidade da gravidade", unit: "×" },
    instant: "Imediata",
    initialActions: {
      label: "IRS e IHS",
      hint: "Segurar girar ou guardar já vale quando a peça aparece",
    },
    srsPlus: { label: "SRS+", hint: "A peça longa tem os mesmos kicks nos dois lados" },
    touchButtons: { label: "Botões na tela", hint: "Botões de toque, além dos gestos" },
    trialBoard: "Campo de teste",
    tryIt: "Teste aqui",
    holdAKey: "Segure a tecla",
  },
};
