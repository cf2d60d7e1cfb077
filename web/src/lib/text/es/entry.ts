import type * as english from "../entry";
import { rich } from "../grammar";

export const entryText: typeof english.entryText = {
  join: "Entrar",
  codeTitle: "Escribe el código",
  codeHint: "Está en la pantalla del anfitrión.",
  code: "Código de acceso",
  next: "Seguir",
  codeChanged: "El código cambió. Escribe el nuevo.",
  tooManyCodes:
    "Ese código no funcionó, y ya se probaron muchos desde aquí. Revísalo o escanea el código QR.",
  closedTitle: "La puerta está cerrada",
  closedHint:
    "El anfitrión no deja entrar a nadie más por ahora. Esta página cambiará cuando abra la puerta.",
  welcome: "¡Hola!",
  welcomeHint: "El arcade inventará un nombre para ti.",

  nameTitle: "¿Cómo te llamas?",
  nameHint: "Los demás verán tu nombre en los resultados.",
  yourName: "Tu nombre",
  pickTitle: "Busca tu nombre",
  pickHint: "Si alguien ya lo eligió, o no aparece, avisa al anfitrión.",
  search: "Buscar en la lista",
  taken: "En uso",
  noMatch: "Ningún nombre tiene esas letras.",
  areYou: (name) => rich`¿Eres ${name}?`,
  pickIsFinal: "Después solo podrá cambiarlo el anfitrión.",
  thatIsMe: "Sí, soy yo",
  pickAgain: "No, volver",

  beenHere: "¿Ya jugaste aquí?",
  signInNote: "Si no tienes contraseña o la olvidaste, pide al anfitrión un enlace de rescate.",

  checking: "Comprobando tu enlace",
  oneMoment: "Un momento…",
  linkFailed: "Este enlace no funciona",
  noSuchLink: "Este arcade no creó ese enlace. Comprueba que esté copiado entero.",
  hostTitle: "Hazte anfitrión",
  hostDetail:
    "Desde este navegador dirigirás el arcade: dejarás entrar, pondrás orden y cambiarás sus ajustes. El enlace sirve una sola vez.",
  becomeHost: "Abrir la consola",
  rescueTitle: "¡Hola de nuevo!",
  rescueDetail: (name) =>
    `Este enlace inicia sesión como ${name} en este navegador. Sirve una sola vez.`,
  replaces: (name) => `La sesión de ${name} está abierta en este navegador, y se cerrará.`,
  signInAs: (name) => `Entrar como ${name}`,
};
