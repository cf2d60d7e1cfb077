/**
 * Puts the test between the server and the sockets of every document that `page` loads from now on.
 * Going offline would not do, since Chromium may then keep a socket's closing from the server.
 */
export async function controlSocket(page) {
  let ends = [];
  let isCut = false;
  const line = {
    /** Given each message from the page, and a way to answer. Returning true keeps it from the server. */
    intercept: (_message, _answer) => false,

    /** Closes the socket, and each new one until `restore`. */
    async cut() {
      isCut = true;
      await Promise.all(ends.map((end) => end.close()));
    },

    restore() {
      isCut = false;
    },
  };
  await page.routeWebSocket(/socket/, (client) => {
    if (isCut) return client.close();
    const server = client.connectToServer();
    ends = [server, client];
    const answer = (message) => client.send(JSON.stringify(message));
    client.onMessage((text) => line.intercept(JSON.parse(text), answer) || server.send(text));
  });
  return line;
}
