import type * as english from "../contest";
import { plural } from "../grammar";

export const contestText: typeof english.contestText = {
  standings: "Posiciones",
  getReady: "Prepárate",
  rules: (mode, tries, minutes) =>
    plural(tries, {
      one: `${mode}, con las mismas piezas para todos. Tienes un intento en ${minutes} min.`,
      other: `${mode}, con las mismas piezas para todos. Cuenta el mejor de tus ${tries} intentos en ${minutes} min.`,
    }),
  tryOf: (number, tries) => `Intento ${number} de ${tries}`,
  timeLeft: (time) => `Quedan ${time}`,
  clockRuns: "El reloj del concurso no se detiene.",
  endTry: "Terminar intento",
  nextTry: (left) => `Otro intento (${plural(left, { one: "queda", other: "quedan" })} ${left})`,
  yourBest: "Tu récord",

  noTriesLeft: "Sin más intentos",
  tryOver: "Fin del intento",
  timeIsUp: "Fin del tiempo",
  sending: "Enviando tu intento…",
  notSent: "Tu resultado no llega. Seguimos intentándolo.",
  wentOnElsewhere: "Este intento siguió en otra pestaña, así que se muestra como está allí.",
};
