/** Made at build time by tools/icons.ts. */
declare module "virtual:icons" {
  type Pictures = Record<string, string[]>;
  export const own: Pictures;
  export const games: Record<string, () => Promise<{ default: Pictures }>>;
}
