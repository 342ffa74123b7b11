import { defineConfig } from "vite";
import { icons } from "./tools/icons.ts";

export default defineConfig({
  // Relative addresses let the server sit behind any path prefix.
  base: "./",
  plugins: [icons()],
  build: {
    outDir: "../src/tablee/server/static",
    emptyOutDir: true,
    // The content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    // A game's pictures are one chunk, loaded with that game.
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
  },
});
