// The baseline: rooms as Socket.IO's guide shows them, with its default settings. It checks no
// move and stores nothing.

import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();

new Server(http).on("connection", (socket) => {
  socket.on("watch", (game, acknowledge) => {
    socket.join(game);
    acknowledge();
  });
  socket.on("unwatch", (game) => socket.leave(game));
  socket.on("move", (move) => socket.to(move.game).emit("move", move));
});

http.listen(0, "127.0.0.1", () => {
  console.log(`The relay is open at http://127.0.0.1:${http.address().port}`);
});
