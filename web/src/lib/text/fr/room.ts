import { list, plural } from "../grammar";
import type * as english from "../room";

const agree = (names: readonly string[], one: string, other: string): string =>
  `${list(names)} ${plural(names.length, { one, other })}`;

export const roomText: typeof english.roomText = {
  opening: "Ouverture de la salle",
  oneMoment: "Un instant.",
  cannotOpen: "Cette salle ne s’ouvre pas",
  full: "Cette salle est pleine",
  started: "Ce match a commencé",
  arePlaying: (names) => agree(names, "joue.", "jouent."),
  watch: "Regarder le match",
  toLobby: "Aller au lobby",
  playComputer: "Jouer contre l’ordi",

  invitation: "Invitation",
  qrCode: "QR code du lien",
  number: "N° de salle",
  link: "Lien vers cette salle",
  public: "Publique",
  private: "Privée",
  spectators: "Spectateurs",
  spectatorsPrefix: "Spectateurs :",
  takeSeat: "Prendre place",
  you: "Toi",
  away: "Absent",

  openChat: "Voir le chat",
  unread: (lines) => plural(lines, { one: `${lines} non lu`, other: `${lines} non lus` }),
  chatIsEmpty: "Personne n’a encore rien dit.",
  chatIsHeldBack: "Les joueurs verront les messages des spectateurs à la fin de la partie.",

  forfeit: {
    question: "Abandonner la partie ?",
    effect: "Tu perds.",
    ratedEffect: "Tu perds, et ta cote baisse.",
    cancel: "Continuer",
    confirm: "Abandonner",
  },

  result: {
    outcomes: { win: "Tu gagnes", loss: "Tu perds", draw: "Match nul" },
    wins: (name) => `${name} gagne`,
    noWinner: "Aucun gagnant",
    roomClosed: "Salle fermée",
    expired: "Expiré",
    void: "Sans résultat",
    calledOff: "Annulé",
  },
  endings: {
    played_out: () => "",
    four_in_a_row: () => "Quatre jetons alignés",
    full_board: () => "La grille est pleine",
    agreed_draw: () => "D’un commun accord",
    forfeit: (names) => agree(names, "a abandonné", "ont quitté le match"),
    out_of_time: (names) => agree(names, "a perdu au temps", "ont perdu au temps"),
    abandoned: (names) =>
      agree(names, "a perdu la connexion trop longtemps", "ont quitté le match"),
    aborted: (_, game) =>
      game === "four" ? "Arrêt avant le deuxième coup" : "Arrêt avant la première manche",
    expired: () => "Personne n’est revenu",
    closed: () => "L’hôte de l’arcade a fermé la salle : le match ne compte pas",
    void: () => "Le match a été interrompu : il ne compte pas",
  },
  closedByHost: "Son hôte l’a fermée",
  queueAgain: "Autre partie",
  inTournament: "Tournoi",
  toTournament: "Retour au tournoi",
  noShow: (names) => agree(names, "n’a pas commencé à temps", "n’ont pas commencé à temps"),
  closedInTournament: "Match arrêté par l’organisateur ou l’hôte de l’arcade",

  rematch: {
    offer: "Revanche",
    accept: "Accepter",
    decline: "Refuser",
    goTo: "Voir la revanche",
    youOffered: "Tu as proposé une revanche",
    youDeclined: "Tu as refusé la revanche",
    offers: (name) => `${name} propose une revanche`,
    offererLeft: (name) => `${name} a proposé une revanche, mais a quitté la salle`,
    declinedBy: (names) => agree(names, "a refusé la revanche", "ont refusé la revanche"),
    nobodyLeft: "Plus personne pour une revanche",
  },
};
