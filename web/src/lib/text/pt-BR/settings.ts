import type * as english from "../settings";

export const settingsText: typeof english.settingsText = {
  section: "Seção",
  tabs: { general: "Geral", keys: "Teclas", gamepad: "Controle", handling: "Resposta" },

  sound: { label: "Som" },
  effects: { label: "Efeitos" },
  music: { label: "Música" },
  patterns: { label: "Texturas", hint: "Diferencie as cores pelas marcas" },
  lessMotion: { label: "Menos animação", hint: "Sem tremor, partículas nem estrelas em movimento" },

  lesson: "Ver o tutorial de novo",
  lessonIsOn: "O tutorial aparece na sua próxima partida.",

  das: { label: "DAS", hint: "Espera até a tecla pressionada repetir", unit: "ms" },
  arr: { label: "ARR", hint: "Tempo entre repetições", unit: "ms" },
  dasCut: {
    label: "Corte de DAS",
    hint: "Pausa nas repetições após um giro ou peça nova",
    unit: "ms",
  },
  dropGuard: {
    label: "Trava de queda",
    hint: "Ignora a queda logo após uma peça pousar sozinha",
    unit: "ms",
  },
  softDropGuard: {
    label: "Trava de queda suave",
    hint: "Aperte a queda suave de novo a cada peça",
  },
  dasCancel: { label: "Zerar DAS", hint: "Recomeça a espera ao mudar de direção" },
  appliesLater: "As mudanças valem a partir da próxima partida.",
  restoreHandling: "Restaurar a resposta padrão",

  press: "Aperte…",
  add: "Incluir",
  keys: {
    slot: (action, number) => `${action}, tecla ${number}: `,
    choose: "Escolha uma tecla para trocar.",
    waiting: "Aperte a nova tecla. Backspace apaga, e Esc deixa como está.",
    reserved: "O navegador precisa dessa tecla. Tente outra.",
    takenFrom: (action) => `Essa tecla não serve mais para “${action}”.`,
    restore: "Restaurar as teclas padrão",
  },
  buttons: {
    slot: (action, number) => `${action}, botão ${number}: `,
    connect: "Conecte um controle e aperte um dos botões.",
    choose: "Escolha um botão para trocar.",
    unknownPad: "O navegador não conhece este controle, então escolha um botão para cada ação.",
    waiting: "Aperte o novo botão. Backspace apaga, e Esc deixa como está.",
    takenFrom: (action) => `Esse botão não serve mais para “${action}”.`,
    restore: "Restaurar os botões padrão",
    clear: "Apagar estes botões",
  },
};
