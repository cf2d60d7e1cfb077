// Starts Firefox and WebKitGTK. Both take WebDriver's commands, each over its own transport.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** Each command that the tests use: Marionette's name for it, and WebDriver's route. */
const COMMANDS = {
  navigate: ["WebDriver:Navigate", "url"],
  execute: ["WebDriver:ExecuteScript", "execute/sync"],
  perform: ["WebDriver:PerformActions", "actions"],
};

/** Runs a program with `home` for its files, and returns a function that ends it and its children. */
function launch(program, flags, home) {
  const folders = { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const env = { ...process.env, ...folders };
  const child = spawn(program, flags, { env, stdio: "ignore", detached: true });
  const exit = once(child, "exit");
  return async () => {
    if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    await exit;
  };
}

/** Marionette's messages are JSON, each after its length in bytes and a colon. */
async function* packets(socket) {
  let buffer = Buffer.alloc(0);
  for await (const chunk of socket) {
    buffer = Buffer.concat([buffer, chunk]);
    for (let colon = buffer.indexOf(":"); colon > 0; colon = buffer.indexOf(":")) {
      const end = colon + 1 + Number(buffer.subarray(0, colon).toString());
      if (buffer.length < end) break;
      yield JSON.parse(buffer.subarray(colon + 1, end).toString());
      buffer = buffer.subarray(end);
    }
  }
}

/** Debian has no geckodriver, so this speaks Marionette, the protocol that geckodriver relays to. */
export async function withFirefox(home, use) {
  // With port 0 the system chooses one, which Firefox writes into the profile.
  writeFileSync(join(home, "user.js"), 'user_pref("marionette.port", 0);\n');
  const flags = ["--marionette", "--no-remote", "--profile", home, "--width=1280", "--height=800"];
  const stop = launch("firefox-esr", flags, home);
  try {
    const portFile = join(home, "MarionetteActivePort");
    const port = () => (existsSync(portFile) ? Number(readFileSync(portFile, "utf8")) : 0);
    await expect.poll(port, { message: "Firefox starts", timeout: 90_000 }).toBeGreaterThan(0);
    const socket = connect(port(), "127.0.0.1");
    const replies = packets(socket);
    await replies.next();
    let number = 0;
    async function send(name, terms) {
      const text = JSON.stringify([0, ++number, name, terms]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = (await replies.next()).value;
      if (error) throw new Error(`${name}: ${error.error}: ${error.message}`);
      return result?.value;
    }
    await send("WebDriver:NewSession", {});
    await use((command, terms) => send(COMMANDS[command][0], terms));
    socket.destroy();
  } finally {
    await stop();
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function withWebKit(home, use) {
  // The driver does not say which port it took, so it cannot be given 0.
  const port = await freePort();
  const stop = launch("WebKitWebDriver", [`--port=${port}`], home);
  async function send(path, terms) {
    const options = terms && { method: "POST", body: JSON.stringify(terms) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => send("status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("session", { capabilities: {} });
    await use((command, terms) => send(`session/${sessionId}/${COMMANDS[command][1]}`, terms));
  } finally {
    await stop();
  }
}
