import type { GameInfo } from "../api/types.ts";
import { t } from "../i18n/language.ts";
import { Select } from "../ui/Select.tsx";
import { packChosenFor, packOf } from "./choice.ts";

export function PackField({ game }: { game: GameInfo }) {
  if (!game.packs.length) return null;
  const words = t().packs;
  return (
    <Select
      label={words.pack}
      values={[{ id: "", label: words.builtIn }, ...game.packs.map(({ label }) => ({ id: label, label }))]}
      value={packOf(game)?.label ?? ""}
      onChange={(name) => {
        packChosenFor(game.id).value = name;
      }}
    />
  );
}
