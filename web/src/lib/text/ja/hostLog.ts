import type * as english from "../hostLog";

export const hostLogText: typeof english.hostLogText = {
  title: "操作の履歴",
  commandLine: "コマンドライン",
  older: "以前の履歴",

  deeds: {
    rename: (player, old) =>
      old ? `が「${old}」の名前を${player}に変更` : `が${player}の名前を変更`,
    lock_name: (player) => `が${player}の名前を固定`,
    unlock_name: (player) => `が${player}の名前の固定を解除`,
    free_name: (player, name) => `が${player}の選んだ名前「${name}」を名簿に返却`,
    mute: (player) => `が${player}をミュート`,
    unmute: (player) => `が${player}のミュートを解除`,
    ban: (player) => `が${player}の入場を禁止`,
    unban: (player) => `が${player}の入場禁止を解除`,
    host: (player) => `が${player}をホストに任命`,
    unhost: (player) => `が${player}のホスト権限を解除`,
    sign_out: (player) => `が${player}を全端末で強制ログアウト`,
    host_link: () => "が新しいホスト用のリンクを作成",
    rescue_link: (player) => `が${player}の復旧リンクを作成`,
    use_host_link: () => "がリンクでホストに就任",
    use_rescue_link: () => "が復旧リンクでログイン",
    remove_score: (player, mode) =>
      mode ? `が${player}のスコアを削除：${mode}` : `が${player}のスコアを削除`,
    remove_message: (player, line) =>
      line ? `が${player}の発言「${line}」を削除` : `が${player}の発言を削除`,
    dismiss_report: (player, text) =>
      text ? `が${player}に対する通報を却下：「${text}」` : `が${player}に対する通報を却下`,
    close_room: (_, room) => `がルーム${room}を閉鎖`,
    class_list: (_, names) => `が${names}人の名簿を保存`,
    backup: () => "がバックアップをダウンロード",
    title: (_, title) => (title ? `がタイトルを「${title}」に変更` : "がタイトルを削除"),
    notice: (_, notice) => (notice ? `がお知らせ「${notice}」を掲示` : "がお知らせを削除"),
    closed_games: (_, games) =>
      games ? `が次のゲームを休止に設定：${games}` : "がすべてのゲームを開放",
    paused: (_, state) => (state === "on" ? "が全員を一時停止" : "が全員の一時停止を解除"),
    door: (_, door) => `が入口を「${door}」に設定`,
    code: () => "が入場コードを変更",
    names: (_, rule) => `が名前を「${rule}」に設定`,
    chat: (_, mode) => `がチャットを「${mode}」に設定`,
    filter: (_, state) => (state === "on" ? "がNGワードをオンに設定" : "がNGワードをオフに設定"),
    blocked_words: () => "が禁止する言葉を変更",
    allowed_words: () => "が許可する言葉を変更",
    rename_tournament: (player, name) => `が${player}の大会「${name}」の名前を変更`,
    end_tournament: (player, name) => `が${player}の大会「${name}」を終了`,
    correct_result: (player, name) => `が${player}の大会「${name}」の結果を修正`,
    remove_entrant: (player, name) => `が${player}の大会「${name}」から参加者を除外`,
    language: () => "が言語を変更",
    organisers: (_, who) =>
      who === "hosts" ? "が大会の作成をホストに限定" : "が大会の作成を全員に許可",
  },
};
