import type * as english from "../hostLog";

const de = (name: string): string =>
  /^[aeiouàâéèêëîïôöœ]/i.test(name) ? `d’${name}` : `de ${name}`;

export const hostLogText: typeof english.hostLogText = {
  title: "Qui a fait quoi",
  commandLine: "La ligne de commande",
  older: "Plus anciens",

  deeds: {
    rename: (player, old) => (old ? `a renommé « ${old} » en ${player}` : `a renommé ${player}`),
    lock_name: (player) => `a verrouillé le nom ${de(player)}`,
    unlock_name: (player) => `a déverrouillé le nom ${de(player)}`,
    free_name: (player, name) => `a libéré le nom ${name}, choisi par ${player}`,
    mute: (player) => `a coupé le chat à ${player}`,
    unmute: (player) => `a rendu le chat à ${player}`,
    ban: (player) => `a banni ${player}`,
    unban: (player) => `a débanni ${player}`,
    host: (player) => `a nommé ${player} hôte`,
    unhost: (player) => `a retiré le rôle d’hôte à ${player}`,
    sign_out: (player) => `a déconnecté ${player} partout`,
    host_link: () => "a créé un lien pour un nouvel hôte",
    rescue_link: (player) => `a créé un lien de secours pour ${player}`,
    use_host_link: () => "a pris le rôle d’hôte grâce à un lien",
    use_rescue_link: () => "a utilisé un lien de secours pour se connecter",
    remove_score: (player, mode) =>
      mode ? `a supprimé un score ${de(player)} : ${mode}` : `a supprimé un score ${de(player)}`,
    remove_message: (player, line) =>
      line
        ? `a retiré un message ${de(player)} : « ${line} »`
        : `a retiré un message ${de(player)}`,
    dismiss_report: (player, text) =>
      text
        ? `a écarté un signalement visant ${player} : « ${text} »`
        : `a écarté un signalement visant ${player}`,
    close_room: (_, room) => `a fermé la salle ${room}`,
    class_list: (_, names) => `a enregistré une liste de classe (effectif : ${names})`,
    backup: () => "a exporté une sauvegarde",
    title: (_, title) => (title ? `a choisi le titre « ${title} »` : "a retiré le titre"),
    notice: (_, notice) => (notice ? `a affiché l’annonce « ${notice} »` : "a retiré l’annonce"),
    closed_games: (_, games) =>
      games ? `a laissé ces jeux fermés : ${games}` : "a ouvert tous les jeux",
    paused: (_, state) =>
      state === "on" ? "a lancé une pause générale" : "a mis fin à la pause générale",
    door: (_, door) => `a réglé la porte sur « ${door} »`,
    code: () => "a changé le code d’entrée",
    names: (_, rule) => `a réglé les noms sur « ${rule} »`,
    chat: (_, mode) => `a réglé le chat sur « ${mode} »`,
    filter: (_, state) =>
      state === "on" ? "a activé le filtre de mots" : "a désactivé le filtre de mots",
    blocked_words: () => "a modifié les mots refusés",
    allowed_words: () => "a modifié les mots acceptés",
    rename_tournament: (player, name) => `a renommé le tournoi « ${name} » ${de(player)}`,
    end_tournament: (player, name) => `a mis fin au tournoi « ${name} » ${de(player)}`,
    correct_result: (player, name) => `a corrigé un résultat du tournoi « ${name} » ${de(player)}`,
    remove_entrant: (player, name) => `a exclu quelqu’un du tournoi « ${name} » ${de(player)}`,
    language: () => "a changé la langue",
    organisers: (_, who) =>
      who === "hosts"
        ? "a réservé la création de tournois aux hôtes"
        : "a ouvert la création de tournois à tous",
  },
};
