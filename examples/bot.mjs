// A Four in a Row bot that plays one game and prints how it went.
//
//   node examples/bot.mjs http://127.0.0.1:3000          joins quick play
//   node examples/bot.mjs http://127.0.0.1:3000 482913   takes the free seat in that room

import { setTimeout as sleep } from "node:timers/promises";

const [server = "http://127.0.0.1:3000", room] = process.argv.slice(2);
let token = "";

/** @param {string} method @param {string} path @param {object} [body] */
async function call(method, path, body) {
  const response = await fetch(new URL(`/api/v1/${path}`, server), {
    method,
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  }).catch((error) => (token ? undefined : Promise.reject(error)));
  // Every call here is safe to repeat, so a restart of the server costs only a wait.
  if (!response || response.status >= 500) return sleep(1000).then(() => call(method, path, body));
  const reply = await response.json();
  // The game can end, by forfeit or on time, while a move is on its way.
  if (!response.ok && reply.code !== "game_over") throw new Error(reply.detail);
  return reply;
}

async function findGame() {
  if (room) {
    const { id } = await call("GET", `rooms/${room}`);
    return call("POST", `four/games/${id}/join`);
  }
  for (;;) {
    const place = await call("POST", "four/queue");
    if (place.status === "matched") return call("GET", `four/games/${place.game}`);
    await sleep(500);
  }
}

/** The open column nearest the middle. Put your own idea here. @param {string} moves */
function choose(moves) {
  return [4, 3, 5, 2, 6, 1, 7].find((column) => moves.split(`${column}`).length - 1 < 6);
}

const me = await call("POST", "guests", { name: "Middle Bot" });
token = me.token;
let game = await findGame();
const path = `four/games/${game.id}`;
const seat = game.players.first.id === me.id ? 0 : 1;

while (game.status !== "finished") {
  const ply = game.moves.length;
  if (ply % 2 === seat) await call("POST", `${path}/moves`, { ply, column: choose(game.moves) });
  ({ game } = await call("GET", `${path}/events?after=${game.seq}&wait=true`));
}
console.log(`${game.moves}: ${game.ending}, result ${game.result}`);
