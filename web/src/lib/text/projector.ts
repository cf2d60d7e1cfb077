// What every page for the projector says.

import { type Part, rich, translated } from "./grammar";

export const projectorText = translated("projectorText", {
  fullScreen: "Full screen",
  goTo: "Go to",
  localOnly: (command: Part) =>
    rich`This address works only on this computer. To let others in, start the arcade with ${command}.`,
  qrCode: "QR code for joining",
  doorCode: "Door code",
  waiting: "Names appear here as people arrive.",
});
