import type * as english from "../coach";
import { count, plural } from "../grammar";

const pieces = (number: number): string =>
  plural(number, { one: `${number} peça`, other: `${number} peças` });
const toGo = (left: number): string =>
  plural(left, { one: `Resta ${left} peça.`, other: `Restam ${left} peças.` });

export const reviewText: typeof english.reviewText = {
  title: "Revisão",
  didNotOpen: "A revisão não abriu",
  noGame: "Escolha Revisar depois de uma partida de Block Fall, ou abaixo do replay.",
  player: "Jogador",
  round: "Rodada",
  roundNumber: (round) => `Rodada ${round}`,
  piece: (number, total) => `Peça ${count(number)} de ${count(total)}`,
  thinking: "Pensando…",
  timeline: "Linha do tempo",
  previousMistake: "Erro anterior",
  nextMistake: "Próximo erro",
  placed: "Onde a peça ficou",
  better: "Uma posição melhor, e o que vem depois",
  grades: {
    best: "Ideal",
    good: "Boa",
    inaccuracy: "Imprecisão",
    mistake: "Erro",
    blunder: "Erro grave",
  },
  marks: { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" },
  praise: { best: "O treinador não achou nada melhor.", good: "Sólida, e perto da ideal." },
  reasons: {
    missed_perfect_clear: "Perdeu uma limpeza total.",
    missed_spin: "Perdeu um T-spin.",
    missed_quad: "Perdeu um quad.",
    covered_well: "Tampou o poço.",
    made_hole: "Deixou um buraco.",
    buried_hole: "Empilhou mais em cima de um buraco.",
    missed_setup: "Perdeu a chance de armar um T-spin.",
    missed_clear: "Perdeu uma limpeza que teria ajudado.",
    broke_back_to_back: "Quebrou o back-to-back por uma limpeza pequena.",
    slow_placement: "Perdeu tempo passando por baixo de um bloco.",
    too_high: "Subiu mais quando era hora de baixar.",
    made_shaft: "Deixou outro vão em que só cabe um I.",
    rough_surface: "Deixou o topo irregular.",
    wasted_piece: "Gastou uma peça que valia guardar.",
    poor_fit: "Não deixou bom lugar para as próximas peças.",
    finesse: "Usou mais teclas do que precisava.",
  },
  instead: (piece, isOther) =>
    isOther
      ? `Melhor usar a reserva e jogar o ${piece} no tracejado.`
      : "O lugar tracejado é melhor.",
  pressed: "Você usou",
  shorter: "Bastava",

  tryFromHere: "Tentar daqui",
  yourTurn: "Sua vez",
  howToTry: "Encaixe esta peça ou a da reserva. Não há gravidade, então vá com calma.",
  tryAgainst: (grade) => `Nova tentativa · Na partida: ${grade}`,

  summary: "O que treinar",
  soundShare: (share) => `${share} boas ou ideais`,
  habitsLabel: "Os hábitos que mais custam",
  noHabits: "Nadinha. Foi uma partida impecável.",
  noPieces: "Nenhuma peça foi colocada nesta partida.",
  times: (number) => plural(number, { one: `${number} vez`, other: `${count(number)} vezes` }),
  showWorst: "Ver o pior caso",
  drill: (habit) => `Treino para isto: ${habit}`,
  habits: {
    missed_perfect_clear: ["Perder limpezas totais", "Com a pilha baixa, conte as casas vazias."],
    missed_spin: ["Perder T-spins", "Com um T na mão, procure primeiro um encaixe."],
    missed_quad: ["Perder quads", "Guarde um I para o poço."],
    covered_well: ["Tampar o poço", "Deixe essa coluna livre, mesmo que o resto fique irregular."],
    made_hole: ["Deixar buracos", "Se a peça não cabe em lugar nenhum, guarde."],
    buried_hole: ["Enterrar buracos", "Empilhe longe do próximo buraco a abrir."],
    missed_setup: ["Não armar T-spins", "Quando vier um T, prepare o encaixe."],
    missed_clear: ["Deixar de limpar", "Faça a limpeza que abre a pilha."],
    broke_back_to_back: ["Quebrar o back-to-back", "Limpe com quads e T-spins enquanto der."],
    slow_placement: ["Encaixar por baixo", "A queda direta é mais rápida."],
    too_high: ["Empilhar demais", "Limpe linhas antes do aperto."],
    made_shaft: ["Deixar vãos fundos", "Um poço basta. Preencha logo os outros."],
    rough_surface: ["Topo irregular", "Preencha primeiro as partes baixas."],
    wasted_piece: ["Gastar peças I e T", "Guarde para quads e T-spins."],
    poor_fit: ["Não olhar adiante", "Deixe um lugar para a próxima peça."],
    finesse: ["Teclas a mais", "Segure para chegar à parede e gire para os dois lados."],
  },
  aims: {
    attack: "Avaliação por pontos e ataque: quads, T-spins e limpezas totais.",
    speed: "Avaliação por velocidade: pilha limpa e poucas teclas.",
    dig: "Avaliação por escavação: chegar a cada buraco com poucas peças.",
    survival: "Avaliação por sobrevivência: pilha baixa e limpa.",
  },
};

export const statisticsText: typeof english.statisticsText = {
  piecesPerSecond: "Peças/s",
  attackPerMinute: "Ataque/min",
  versusScore: "Pontos VS",
  keysPerPiece: "Teclas/peça",
  attackPerPiece: "Ataque/peça",
  clears: "Limpezas",
  noClears: "Sem limpezas",
  pace: "Ritmo",
  paceSummary: (progress, time) => `Progresso ao longo do tempo, chegando a ${progress} em ${time}`,
  splits: "Parciais",
  rows: "Linhas",
  time: "Tempo",
  thisGame: "Este jogo",
  yourBest: "Seu recorde",
  difference: "Dif.",
  seconds: (seconds) => `${seconds} s`,
};

export const labText: typeof english.labText = {
  edit: "Editar",
  mirror: "Espelhar",
  addGarbage: "Lixo",
  eraseAll: "Apagar tudo",
  howToPaint: "Arraste para pintar. Comece num bloco para apagar.",

  queue: "Fila",
  queueTitle: "Fila e reserva",
  pattern: "Peças ou padrão",
  patternExample: "I,*p4",
  patternHelp: "TIO são essas peças. *p4 são quatro diferentes quaisquer, e [SZ] é uma das duas.",
  deal: "Usar",

  perfectClear: "Solução",
  way: (number, ways) => `Opção ${number} de ${ways}`,
  oneWay: "Um jeito de fazer a limpeza total",
  noWay: "Não há limpeza total com as peças à vista",

  odds: "Chance",
  oddsTitle: "Chance de limpeza total",
  rows: "Linhas a limpar",
  height: (rows, needed) =>
    `${plural(rows, { one: `${rows} linha`, other: `${rows} linhas` })}, ${pieces(needed).replace(" ", "\u00a0")}`,
  noHeight:
    "Não dá para limpar este campo por inteiro: ele tem um número ímpar de blocos ou está alto demais.",
  tooShort: (needed, given) => `Essas linhas pedem ${pieces(needed)}, e o padrão só tem ${given}.`,
  findOdds: "Calcular chance",
  searching: "Buscando",
  soFar: (solved, searched, queues) =>
    `Até agora, ${solved} de ${searched} com solução, num total de ${queues}`,
  solved: (solved, queues) => `${solved} de ${queues}, com reserva`,
  example: (queue) => `Uma solução com ${queue}`,
  dealQueue: (queue) => `Usar ${queue}`,

  export: "Exportar",
  gameLinkHeading: "A partida inteira como link fumen",
  gameLink: "Link fumen da partida inteira",
  tooHigh: "A pilha está alta demais para um link fumen.",
};

export const drillsText: typeof english.drillsText = {
  skillsHeading: "Técnicas",
  skills: {
    finesse: {
      name: "Finesse",
      about: "O mínimo de teclas até cada lugar, com foco no que você erra.",
    },
    spins: { name: "T-spins", about: "Veja o encaixe, monte e entre girando." },
    downstack: { name: "Downstack", about: "Limpe o lixo com as peças à vista." },
    clears: { name: "Limpezas totais", about: "Esvazie o campo. Todos têm solução." },
  },
  openersHeading: "Aberturas",
  openers: {
    tki: { name: "TKI", about: "Um T-spin duplo com o primeiro lote." },
    dt_cannon: { name: "DT Cannon", about: "Um T-spin duplo e depois um triplo." },
    perfect_clear: {
      name: "Abertura PC",
      about: "Guarde o I e limpe quatro linhas com o segundo lote.",
    },
    mko: { name: "MKO", about: "Um começo plano e depois um T-spin duplo." },
    albatross: { name: "Albatross", about: "Um T-spin duplo acima do chão." },
    hachispin: { name: "Hachispin", about: "Um T-spin simples e depois um triplo." },
  },
  firstBag: "Primeiro lote",
  solved: (number) => `Acertos: ${count(number)}`,
  streak: (number) => `Seguidos: ${count(number)}`,
  learnt: "Já sabe de cor",

  guide: "Onde vão as peças",
  goals: {
    finesse: "Preencha o contorno com o mínimo de teclas.",
    spin: (clear, left) => `${clear}. ${toGo(left)}`,
    downstack: (left) => `Limpe todas as linhas cinza. ${toGo(left)}`,
    perfectClear: (left) => `Limpe o campo inteiro. ${toGo(left)}`,
  },
  help: {
    pieces: "Siga os contornos.",
    shape: "Agora só aparece a forma.",
    faint: "A forma está sumindo.",
    none: "Agora de memória.",
  },
  success: "Acertou!",
  misses: {
    wrong_place: "O lugar não é esse. Mais uma vez.",
    extra_presses: "Lugar certo, mas com teclas demais. Mais uma vez.",
    no_spin: "O T precisa entrar girando. Mais uma vez.",
    out_of_pieces: "Acabaram as peças. Mais uma vez.",
  },
  allows: (openers) => `Este lote permite ${openers}.`,
  mirrorOf: (opener) => `${opener} em espelho`,

  level: "Nível",
  levelNumber: (level) => `Nível ${level}`,
  side: "Lado",
  plain: "Normal",
  mirrored: "Espelhado",
  retry: "Repetir",
  show: "Ver",
  skip: "Pular",
};
