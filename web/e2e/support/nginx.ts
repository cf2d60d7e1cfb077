import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";

const GUIDE = join(import.meta.dirname, "../../../docs/hosting.md");

/** nginx cannot be told to take any port. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

function configuration(port, upstream) {
  const example = readFileSync(GUIDE, "utf8").match(/```nginx\n(.*?)```/s)[1];
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `
    daemon off;
    master_process off;
    pid nginx.pid;
    error_log error.log;
    events {}
    http {
      log_format paths $request_uri;
      access_log access.log paths;
      ${buffers.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server {
        listen 127.0.0.1:${port};
        location / { return 404; }
        ${example.replace("http://127.0.0.1:3000", upstream)}
      }
    }`;
}

/** A real nginx that serves an arcade under /arcade/, set up as the hosting guide says. */
export class Nginx {
  /** The arcade's public address. */
  url = "";
  private readonly folder = mkdtempSync(join(tmpdir(), "plummet-nginx-"));
  private process;

  async start(server, host) {
    const port = await freePort();
    this.url = `http://${host}:${port}/arcade/`;
    await server.kill();
    server.flags = ["--public-url", this.url, "--trusted-proxy", "127.0.0.1"];
    await server.start();

    writeFileSync(join(this.folder, "nginx.conf"), configuration(port, new URL(server.url).origin));
    this.process = spawn("nginx", ["-p", this.folder, "-c", "nginx.conf", "-e", "error.log"], {
      env: { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
      stdio: "inherit",
    });
    await once(this.process, "spawn");
    await expect(async () => {
      expect((await fetch(`http://127.0.0.1:${port}/arcade/`)).status).toBe(200);
    }).toPass({ timeout: 20_000 });
  }

  /** Every path that has been asked for, by pages, workers and the browser itself. */
  paths() {
    return readFileSync(join(this.folder, "access.log"), "utf8").trim().split("\n");
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
