import type * as english from "../contest";
import { plural } from "../grammar";

export const contestText: typeof english.contestText = {
  standings: "Tabela",
  getReady: "Prepare-se",
  rules: (mode, tries, minutes) =>
    plural(tries, {
      one: `${mode}, com as mesmas peças para todos. Você tem uma tentativa, em até ${minutes} min.`,
      other: `${mode}, com as mesmas peças para todos. Vale a melhor das suas ${tries} tentativas em ${minutes} min.`,
    }),
  tryOf: (number, tries) => `Tentativa ${number}/${tries}`,
  timeLeft: (time) => `Restam ${time}`,
  clockRuns: "O relógio da prova continua correndo.",
  endTry: "Parar tentativa",
  nextTry: (left) =>
    plural(left, { one: `Próxima (resta ${left})`, other: `Próxima (restam ${left})` }),
  yourBest: "Seu melhor",

  noTriesLeft: "Sem tentativas",
  tryOver: "Fim da tentativa",
  timeIsUp: "Fim do tempo",
  sending: "Enviando tentativa…",
  notSent: "Seu resultado ainda não foi enviado. Tentando de novo.",
  wentOnElsewhere: "Esta tentativa continuou em outra aba, então aparece como está lá.",
};
