import { rich } from "../grammar";
import type * as english from "../lessons";

export const lessonText: typeof english.lessonText = {
  lesson: "Tutorial",
  skip: "Saltar",
  step: (step, steps) => `Paso ${step} de ${steps}`,
  finished: "Eso es todo. ¡Diviértete!",
  touch: {
    move: "Arrastra de lado para mover",
    rotate: "Toca para girar",
    drop: "Desliza abajo para soltar",
    hold: "Desliza arriba para reservar la pieza",
    column: "Toca una columna para soltar tu ficha",
  },
  keys: {
    move: (keys) => rich`Mueve con ${keys}`,
    rotate: (keys) => rich`Gira con ${keys}`,
    drop: (keys) => rich`Suelta con ${keys}`,
    hold: (keys) => rich`Reserva una pieza con ${keys}`,
  },
  mouse: {
    move: (keys) => rich`Mueve con el ratón o con ${keys}`,
    rotate: (keys) => rich`Gira con clic derecho o con ${keys}`,
    drop: (keys) => rich`Suelta con un clic o con ${keys}`,
    column: "Haz clic en una columna, o pulsa del 1 al 7, para soltar tu ficha",
  },
  goals: {
    row: "Llena una fila de pared a pared",
    sandRow: "Reparte la arena hasta cubrir el suelo de pared a pared",
    colour: "Une las dos paredes con un color. Las barras de arriba muestran los huecos",
    four: "Alinea cuatro en cualquier dirección. Si tu rival tiene tres, bloquea",
  },
};
