import { isolateName } from "../grammar";
import type * as english from "../share";

export const shareText: typeof english.shareText = {
  share: "Enviar",
  title: "Comparte tu resultado",
  picture: "Una imagen de tu resultado",
  savePicture: "Guardar la imagen",
  send: "Enviar…",
  link: "Enlace a esta partida",
  beatLink: "Enlace para retar",
  beatMeans: "Quien abra el enlace tendrá las mismas piezas y verá ambos resultados.",
  makingLink: "Creando enlace…",
  beatThis: "¿Puedes superarlo?",

  toBeat: (name, result) => `Supera a ${isolateName(name)}: ${result}`,
  samePieces: "Tendrás las mismas piezas.",
  didNotLoad: "No se encontró el resultado que debes superar.",
  you: "Tú",
  unfinished: "Sin terminar",
  beaten: "Lo superaste",
  notBeaten: "Esta vez no",
  level: "Empate exacto",
};
