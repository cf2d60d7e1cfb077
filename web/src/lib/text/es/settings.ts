import type * as english from "../settings";

export const settingsText: typeof english.settingsText = {
  section: "Sección",
  tabs: { general: "General", keys: "Teclas", gamepad: "Mando", handling: "Manejo" },

  sound: { label: "Sonido" },
  effects: { label: "Efectos" },
  music: { label: "Música" },
  patterns: { label: "Texturas", hint: "Distingue los colores por su dibujo" },
  lessMotion: { label: "Menos animación", hint: "Sin temblores, partículas ni estrellas móviles" },

  lesson: "Repetir el tutorial",
  lessonIsOn: "Verás el tutorial en tu próxima partida.",

  das: { label: "DAS", hint: "Espera hasta que una tecla mantenida se repite", unit: "ms" },
  arr: { label: "ARR", hint: "Tiempo entre repeticiones", unit: "ms" },
  dasCut: {
    label: "Corte DAS",
    hint: "Pausa la repetición tras un giro o una pieza nueva",
    unit: "ms",
  },
  dropGuard: {
    label: "Seguro de caída",
    hint: "Ignora la caída justo después de que una pieza se pose sola",
    unit: "ms",
  },
  softDropGuard: {
    label: "Seguro de caída suave",
    hint: "Hay que volver a pulsar caída suave con cada pieza",
  },
  dasCancel: { label: "Cancelar DAS", hint: "Reinicia la espera al cambiar de dirección" },
  appliesLater: "Los cambios se aplican desde tu próxima partida.",
  restoreHandling: "Restablecer el manejo",

  press: "Pulsa…",
  add: "Añadir",
  keys: {
    slot: (action, number) => `${action}, tecla ${number}: `,
    choose: "Elige una tecla para cambiarla.",
    waiting: "Pulsa la nueva tecla. Retroceso la borra y Esc cancela.",
    reserved: "El navegador necesita esa tecla. Prueba otra.",
    takenFrom: (action) => `Esa tecla ya no sirve para «${action}».`,
    restore: "Restablecer las teclas",
  },
  buttons: {
    slot: (action, number) => `${action}, botón ${number}: `,
    connect: "Conecta un mando y pulsa uno de sus botones.",
    choose: "Elige un botón para cambiarlo.",
    unknownPad: "El navegador no conoce este mando, así que elige un botón para cada acción.",
    waiting: "Pulsa el nuevo botón. Retroceso lo borra y Esc cancela.",
    takenFrom: (action) => `Ese botón ya no sirve para «${action}».`,
    restore: "Restablecer los botones",
    clear: "Borrar estos botones",
  },
};
