import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1440, height: 900 },
    // A test cannot intercept what a service worker answers.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        // WebGL on machines with no GPU.
        "--enable-unsafe-swiftshader",
        // A name that is not localhost, where browsers withhold what needs a secure page.
        "--host-resolver-rules=MAP arcade.test 127.0.0.1",
        "--no-proxy-server",
      ],
    },
  },
});
