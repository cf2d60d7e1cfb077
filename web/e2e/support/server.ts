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
  private process;

  /** After the first time, it comes back on the same port. */
  async start() {
    const listen = `127.0.0.1:${this.url ? new URL(this.url).port : 0}`;
    const flags = ["--listen", listen, "--database", join(this.folder, "arcade.db")];
    this.process = spawn(BINARY, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.process.stdout)) {
      this.url = line.match(/http:\S+/)[0];
      return;
    }
    throw new Error("The server did not start.");
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Exports a game with the command, and returns its `file:` address. */
  export(game) {
    const file = join(this.folder, `${game}.html`);
    execFileSync(BINARY, ["export", game, "-o", file]);
    return pathToFileURL(file).href;
  }
}
