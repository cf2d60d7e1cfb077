/**
 * Puts the test between the server and the sockets of every document that `page` loads from now on.
 * Going offline would not do, since Chromium may then keep a socket's closing from the server.
 */
export async function controlSocket(page) {
  /** The page's end of each socket whose messages are passed on. */
  const connected = new Set();
  const opened = [];
  let isCut = false;
  const line = {
    /** Given each message from the page, and a way to answer. Returning true keeps it from the server. */
    intercept: (_message, _answer) => false,

    /** Given each message from the server once the page has it, and a way to send the page another. */
    overhear: (_message, _send) => {},

    /** Loses all that the present sockets carry, and tells neither end. New ones work. */
    silence() {
      connected.clear();
    },

    /** Closes the sockets, and each new one until `restore`. */
    async cut() {
      isCut = true;
      // A message still on its way would meet a closed socket, which the browser logs as an error.
      line.silence();
      await Promise.all(opened.splice(0).map((end) => end.close()));
    },

    restore() {
      isCut = false;
    },
  };
  await page.routeWebSocket(/socket/, (client) => {
    if (isCut) return client.close();
    const server = client.connectToServer();
    const send = (message) => client.send(JSON.stringify(message));
    opened.push(server, client);
    connected.add(client);
    client.onMessage((text) => {
      if (connected.has(client) && !line.intercept(JSON.parse(text), send)) server.send(text);
    });
    server.onMessage((text) => {
      if (!connected.has(client)) return;
      client.send(text);
      line.overhear(JSON.parse(text), send);
    });
  });
  return line;
}
