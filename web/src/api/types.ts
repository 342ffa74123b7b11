/** The server's bodies. `npm run types` writes schema.d.ts from its OpenAPI description. */

export type * from "./schema.d.ts";
