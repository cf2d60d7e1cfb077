import { rich } from "../grammar";
import type * as english from "../projector";

export const projectorText: typeof english.projectorText = {
  fullScreen: "Vollbild",
  goTo: "Geh auf",
  localOnly: (command) =>
    rich`Diese Adresse funktioniert nur auf diesem Computer. Starte die Arcade mit ${command}, um andere reinzulassen.`,
  qrCode: "QR-Code zum Mitmachen",
  doorCode: "Türcode",
  waiting: "Wer ankommt, erscheint hier mit Namen.",
};
