/** The texts of written options. This browser keeps them, and all the scenarios of a game share them. */

import { remembered, rememberedText } from "../remembered.ts";

export class Writing {
  readonly text;
  /** Going back to the preset leaves the text for another day. */
  readonly source;

  constructor(
    readonly game: string,
    name: string,
  ) {
    this.text = rememberedText(name);
    this.source = remembered(`${name}.source`, ["preset", "own"], "preset");
  }

  /** The option's value, or nothing for its default. */
  get value(): string {
    return this.source.value === "own" ? this.text.value : "";
  }
}

const writings = new Map<string, Writing>();

export function writingFor(scenario: string, option: string): Writing {
  const [game = ""] = scenario.split("/");
  const name = `${game}.${option}`;
  const writing = writings.get(name) ?? new Writing(game, name);
  writings.set(name, writing);
  return writing;
}
