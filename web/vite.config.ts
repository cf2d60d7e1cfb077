import { defineConfig } from "vite";

const server = `http://${process.env.PLUMMET_LISTEN ?? "127.0.0.1:3000"}`;

export default defineConfig({
  // Files are found from the page's <base>, which the server sets.
  base: "./",
  resolve: { tsconfigPaths: true },
  build: {
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // Three.js is one large chunk, loaded only where it is used.
    chunkSizeWarningLimit: 700,
  },
  server: {
    proxy: { "/api": { target: server, ws: true }, "/export": { target: server } },
  },
});
