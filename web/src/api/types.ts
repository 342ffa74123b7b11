/** The server's bodies. `npm run types` writes schema.d.ts from its OpenAPI description. */

import type { Stat } from "./schema.d.ts";

export type * from "./schema.d.ts";

export type Tone = NonNullable<Stat["tone"]>;
