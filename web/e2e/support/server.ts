import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const BINARY =
  process.env.PLUMMET_BINARY ?? join(import.meta.dirname, "../../../target/debug/plummet");

/** The real binary, on a port that the system chose, with a database of its own. */
export class Server {
  url = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "plummet-"));
  private readonly database = join(this.folder, "arcade.db");
  private process;
  /** Added to the command from the next start on. */
  flags = [];

  /** After the first time, it comes back on the same port. */
  async start() {
    const listen = `127.0.0.1:${this.url ? new URL(this.url).port : 0}`;
    const flags = ["--listen", listen, "--database", this.database, ...this.flags];
    this.process = spawn(BINARY, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.process.stdout)) {
      this.url ||= line.match(/http:\S+/)[0];
      return;
    }
    throw new Error("The server did not start.");
  }

  /** Starts it again as a person would, and returns the link that it offers them. */
  async startOnTerminal() {
    await this.kill();
    const env = {
      ...process.env,
      PLUMMET: BINARY,
      PLUMMET_LISTEN: new URL(this.url).host,
      PLUMMET_DATABASE: join(this.folder, "fresh.db"),
      PLUMMET_LOG: "off",
    };
    // util-linux's `script` gives it a terminal, and its end closes that.
    this.process = spawn("script", ["-qfc", 'exec "$PLUMMET"', "/dev/null"], { env });
    for await (const line of createInterface(this.process.stdout)) {
      const link = line.match(/http:\S+#\w+/)?.[0];
      if (link) return link;
      if (line.includes("Ctrl+C")) break;
    }
    throw new Error("The server offered no link.");
  }

  async kill(signal = "SIGKILL") {
    if (this.process.kill(signal)) await once(this.process, "exit");
  }

  moderate(...words) {
    const command = ["moderate", "--database", this.database, ...words.map(String)];
    return execFileSync(BINARY, command, { encoding: "utf8" });
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Exports a game with the command, and returns its `file:` address. */
  export(game, ...flags) {
    const file = join(this.folder, `${game}.html`);
    execFileSync(BINARY, ["export", game, "-o", file, ...flags]);
    return pathToFileURL(file).href;
  }
}
