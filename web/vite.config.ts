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
    modulePreload: { polyfill: false },
  },
});
