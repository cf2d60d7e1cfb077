import { rich } from "../grammar";
import type * as english from "../lessons";

export const lessonText: typeof english.lessonText = {
  lesson: "Tutorial",
  skip: "Pular",
  step: (step, steps) => `Passo ${step} de ${steps}`,
  finished: "É só isso. Divirta-se!",
  touch: {
    move: "Arraste para os lados e mova",
    rotate: "Toque para girar",
    drop: "Deslize rápido para baixo e solte a peça",
    hold: "Deslize para cima e guarde a peça",
    column: "Toque numa coluna para soltar a ficha",
  },
  keys: {
    move: (keys) => rich`Mova com ${keys}`,
    rotate: (keys) => rich`Gire com ${keys}`,
    drop: (keys) => rich`Solte com ${keys}`,
    hold: (keys) => rich`Guarde a peça para depois com ${keys}`,
  },
  mouse: {
    move: (keys) => rich`Mova com o mouse ou ${keys}`,
    rotate: (keys) => rich`Gire com o clique direito ou ${keys}`,
    drop: (keys) => rich`Solte com um clique ou ${keys}`,
    column: "Clique numa coluna ou aperte de 1 a 7 para soltar a ficha",
  },
  goals: {
    row: "Complete uma linha de parede a parede",
    sandRow: "Espalhe a areia até cobrir o chão de parede a parede",
    colour: "Ligue as paredes com uma só cor. As barras no alto mostram o que falta",
    four: "Alinhe quatro: deitado, em pé ou na diagonal. Bloqueie as trincas do oponente",
  },
};
