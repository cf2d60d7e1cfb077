import { defineConfig } from "@playwright/test";

const UNWANTED_FEATURES = [
  // Every window would load these two as pages, which takes over a second of processor time.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, of which these swallow input or reach for the network.
  "PaintHolding",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "DestroyProfileOnBrowserClose",
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // A test with several players keeps two cores busy. With less, it loses races against real clocks.
  workers: "50%",
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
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
        `--disable-features=${UNWANTED_FEATURES}`,
      ],
    },
  },
});
