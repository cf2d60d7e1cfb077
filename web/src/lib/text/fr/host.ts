import { LIMITS } from "#generated/types/constants";
import { count, list, plural } from "../grammar";
import type * as english from "../host";

export const hostText: typeof english.hostText = {
  title: "Console de l’hôte",
  hostsOnly: "Réservé aux hôtes",
  howToHost:
    "Demande à un hôte de te nommer. Si cette arcade est la tienne, lance ceci sur son serveur, puis ouvre le lien affiché :",
  sections: "Sections",
  tabs: { people: "Joueurs", chat: "Chat", settings: "Réglages", log: "Suivi" },
  withReports: (reports) =>
    plural(reports, {
      one: `Chat, ${reports} signalement`,
      other: `Chat, ${count(reports)} signalements`,
    }),

  classroom: "Mode classe",
  classroomHint:
    "Code d’entrée, noms demandés, filtre de mots, phrases types et tes tournois seulement",
  joinScreen: "Écran d’accueil",
  pause: "Pause générale",
  resume: "Reprise générale",
  doorIs: { open: "Ouverte", closed: "Fermée" },

  people: {
    search: "Chercher un nom",
    here: (people) => `Présents : ${count(people)}`,
    away: "Absents",
    nobodyElse: "Personne d’autre pour l’instant. Projette l’écran d’accueil.",
    noMatch: "Personne ne porte ce nom.",
    hasMore: "Lance une recherche pour voir les autres.",
    browsing: "Se promène",
    waitingIn: (game) => `En attente : ${game}`,
    against: (game, names) => `${game} avec ${list(names)}`,
    joined: (when) => `Arrivée : ${when}`,
    you: "Toi",
    marks: { host: "Hôte", banned: "Banni", muted: "Muet", name_locked: "Nom verrouillé" },
  },

  person: {
    name: "Nom",
    renameAndLock: "Renommer, verrouiller",
    rename: "Renommer",
    lock: "Nom verrouillé",
    lockHint: "Seul un hôte peut le changer",
    mute: "Chat coupé",
    muteHint: "Peut jouer, mais pas discuter ni changer de nom",
    host: "Hôte",
    hostHint: "Peut faire tout ce que tu fais",
    appoint: "Nommer hôte",
    appointNote:
      "Cette personne pourra bannir et dépanner n’importe qui, toi y compris, et tout télécharger.",
    stepDown: "Ne plus être hôte",
    stepDownNote: "Seul un autre hôte pourra te nommer à nouveau.",
    rescue: "Dépanner",
    ownRescue: "Ouvrir sur un autre appareil",
    signOut: "Déconnecter partout",
    signOutNote:
      "Pour retrouver ce compte, il lui faudra son mot de passe, ou un lien de secours de ta part.",
    ban: "Bannir",
    unban: "Débannir",
    banNote: {
      open: "Cette personne est exclue aussitôt. La porte est ouverte : sans code d’entrée, elle peut revenir avec un nouveau compte.",
      code: "Cette personne est exclue aussitôt, et le code change pour l’empêcher de revenir. Les autres restent. Si l’écran d’accueil est affiché, ferme aussi la porte.",
      closed: "Cette personne est exclue aussitôt. Les autres restent.",
    },
    freeName: "Libérer ce nom",
    freeNameNote: (name) =>
      `Le nom ${name} retourne dans la liste de classe. La personne qui l’avait pris garde ses parties, et doit en choisir un autre.`,
    scores: "Scores",
    noScores: "Aucun score classé.",
    olderScores: "Anciens scores",
    removeScore: (score) => `Supprimer ${score}`,
    removeScoreTitle: "Supprimer ce score",
    removeScoreNote: "Il est supprimé avec son replay, et son meilleur score suivant le remplace.",
  },

  rescue: {
    title: (name) => `Dépanner ${name}`,
    qrCode: "QR code du lien de secours",
    link: "Lien de secours",
    note: (name) =>
      `Quiconque ouvre ce lien devient ${name}, et peut changer le mot de passe. Ne le projette pas.`,
    expiresIn: (time) => `Il ne sert qu’une fois, et expire dans ${time}.`,
    expired: "Ce lien a expiré.",
    another: "Nouveau lien",
  },

  rooms: {
    title: "Salles",
    none: "Aucune salle ouverte.",
    status: { waiting: "En attente", playing: "En cours", finished: "Terminée" },
    number: (room) => `Salle ${room}`,
    watch: "Voir",
    close: "Fermer la salle",
    closeNote: "La fermer arrête la partie, sans résultat ni revanche, et coupe son chat.",
  },

  chat: {
    reports: "Signalements",
    feed: "Chat de toutes les salles",
    empty: "Personne n’a rien dit.",
    lobby: "Lobby",
    reportedName: "Ce nom a été signalé",
    reportedBy: (names) => `Signalé par ${list(names)}`,
    line: "Un message",
    remove: "Retirer le message",
    dismiss: "Écarter",
    dealWith: "Gérer ce joueur",
  },

  settings: {
    door: "La porte",
    doors: { open: "Ouverte", code: "À code", closed: "Fermée" },
    doorHints: {
      open: "Quiconque accède à l’arcade peut jouer, et voir les noms, le chat et les scores.",
      code: "Il faut le code pour entrer, et les inconnus ne voient ni noms, ni chat, ni scores. Les joueurs restent.",
      closed:
        "Plus personne n’entre, et les inconnus ne voient ni noms, ni chat, ni scores. Les joueurs restent.",
    },
    code: "Code d’entrée",
    newCode: "Autre code",
    names: "Noms",
    nameRules: {
      generated: "Générés",
      asked: "Demandés",
      generated_only: "Générés imposés",
      class_list: "Liste de classe",
    },
    nameHints: {
      generated: "Chacun reçoit un nom comme Neon Otter, et peut le changer.",
      asked: "Chacun tape son nom en arrivant, et on le demande aussi à ceux qui sont déjà là.",
      generated_only:
        "Les nouveaux reçoivent un nom comme Neon Otter, et personne ne peut changer le sien.",
      class_list: "Chacun choisit son nom dans ta liste, puis il est verrouillé.",
    },
    chat: "Chat",
    chatModes: { on: "Libre", phrases: "Phrases types", off: "Coupé" },
    forcedOff: "Le chat reste coupé tant que le serveur tourne avec --chat off.",
    filter: "Filtre de mots",
    filterHint: "Refuse les noms et messages grossiers. Sa liste est surtout en anglais",
    blockedWords: "Refuser aussi ces mots",
    allowedWords: "Toujours accepter ces mots",
    wordsHint: "Séparés par des virgules",
    arcade: "L’arcade",
    arcadeTitle: "Titre",
    titleHint: `Jusqu’à ${LIMITS.titleLength} caractères`,
    notice: "Annonce à l’accueil",
    noticeHint: `Jusqu’à ${LIMITS.noticeLength} caractères`,
    openGames: "Jeux ouverts",
    organisers: "Qui peut créer un tournoi",
    language: "Langue, pour qui n’en a pas choisi",
    browserLanguage: "Celle du navigateur",
    organiserRules: { anyone: "Tous", hosts: "Les hôtes" },
    backup: "Exporter une sauvegarde",
    backupHint: "Un fichier avec tous les joueurs, parties et réglages. Garde-le pour toi.",
  },

  classList: {
    title: "Liste de classe",
    change: "Modifier la liste",
    picked: (picked, names) => `Noms pris : ${count(picked)} sur ${count(names)}`,
    free: "Libre",
    paste: "Colle les noms",
    pasteHint: "Un par ligne, ou des lignes copiées d’un tableur",
    upload: "Choisir un fichier CSV",
    tooLarge:
      "Ce fichier est trop gros pour une liste de classe. N’enregistre que les noms, en CSV.",
    columns: "Colonnes qui forment le nom",
    column: (number) => `Colonne ${number}`,
    swap: "Inverser l’ordre",
    read: (names) => plural(names, { one: `${names} nom lu`, other: `${count(names)} noms lus` }),
    changedFrom: (name) => `avant : ${name}`,
    leaveOut: (name) => `Retirer ${name}`,
    skipped: (lines) =>
      plural(lines, { one: `${lines} ligne ignorée`, other: `${count(lines)} lignes ignorées` }),
    save: "Valider la liste",
    replace: "Remplacer la liste",
    append: "Ajouter à la liste",
    edit: "Partir de la liste actuelle",
  },

  join: {
    title: "Rejoins l’arcade",
    players: (players) =>
      plural(players, { one: `${players} joueur`, other: `${count(players)} joueurs` }),
    closed: "La porte est fermée",
    closeDoor: "Fermer la porte",
    openDoor: "Ouvrir la porte",
  },
};
