import { rich } from "../grammar";
import type * as english from "../projector";

export const projectorText: typeof english.projectorText = {
  fullScreen: "Tela cheia",
  goTo: "Acesse",
  localOnly: (command) =>
    rich`Este endereço só funciona neste computador. Para outras pessoas entrarem, inicie o arcade com ${command}.`,
  qrCode: "QR code para entrar",
  doorCode: "Código de entrada",
  waiting: "Os nomes aparecem aqui conforme as pessoas chegam.",
};
