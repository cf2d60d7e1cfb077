import { isolateName } from "../grammar";
import type * as english from "../share";

export const shareText: typeof english.shareText = {
  share: "Enviar",
  title: "Compartilhar resultado",
  picture: "Uma imagem do seu resultado",
  savePicture: "Salvar a imagem",
  send: "Enviar…",
  link: "Link desta partida",
  beatLink: "Link de desafio",
  beatMeans: "Quem abrir o link recebe as mesmas peças e vê os dois resultados.",
  makingLink: "Criando link…",
  beatThis: "Consegue superar?",

  toBeat: (name, result) => `Supere ${isolateName(name)}: ${result}`,
  samePieces: "Você recebe as mesmas peças.",
  didNotLoad: "O resultado a superar não foi encontrado.",
  you: "Você",
  unfinished: "Incompleta",
  beaten: "Você superou",
  notBeaten: "Não foi dessa vez",
  level: "Deu empate",
};
