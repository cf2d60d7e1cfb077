import type * as english from "../entry";
import { rich } from "../grammar";

export const entryText: typeof english.entryText = {
  join: "Entrar",
  codeTitle: "Digite o código de entrada",
  codeHint: "Ele está na tela do anfitrião.",
  code: "Código",
  next: "Seguir",
  codeChanged: "O código mudou. Digite o novo.",
  tooManyCodes:
    "Esse código não funcionou, e já houve muitas tentativas daqui. Confira ou leia o QR code.",
  closedTitle: "A entrada está fechada",
  closedHint:
    "O anfitrião não está deixando ninguém novo entrar. Esta página muda quando a entrada abrir.",
  welcome: "Boas-vindas",
  welcomeHint: "O arcade vai inventar um nome para você.",

  nameTitle: "Qual é o seu nome?",
  nameHint: "Os outros vão ver esse nome nos placares.",
  yourName: "Seu nome",
  pickTitle: "Ache seu nome",
  pickHint: "Se outra pessoa já o escolheu, ou se ele não aparece, avise o anfitrião.",
  search: "Buscar na lista",
  taken: "Em uso",
  noMatch: "Nenhum nome tem essas letras.",
  areYou: (name) => rich`Você é ${name}?`,
  pickIsFinal: "Depois, só o anfitrião pode mudar.",
  thatIsMe: "Sim, sou eu",
  pickAgain: "Não, voltar",

  beenHere: "Já esteve aqui?",
  signInNote: "Se você não tem senha ou esqueceu a sua, peça um link de resgate ao anfitrião.",

  checking: "Verificando seu link",
  oneMoment: "Um momento…",
  linkFailed: "Este link não funciona",
  noSuchLink: "Este arcade não criou esse link. Confira se ele foi copiado inteiro.",
  hostTitle: "Virar anfitrião",
  hostDetail:
    "Este navegador vai comandar o arcade: deixar as pessoas entrarem, manter a ordem e mudar os ajustes. O link só funciona uma vez.",
  becomeHost: "Abrir o painel",
  rescueTitle: "Olá de novo",
  rescueDetail: (name) => `Este link conecta este navegador como ${name}. Só funciona uma vez.`,
  replaces: (name) => `A conta de ${name} está aberta aqui e será desconectada deste navegador.`,
  signInAs: (name) => `Entrar como ${name}`,
};
