import type { ShownBlock, ShownTab } from "../../api/types.ts";
import { Glyph } from "../../icons/Glyph.tsx";
import { usePhone } from "../phone.ts";
import { Items, named } from "./Items.tsx";
import { Signs } from "./Remark.tsx";

export function Blocks({ tab }: { tab: ShownTab }) {
  const blocks = tab.blocks.filter(({ items }) => items.length);
  return (
    <div class="rubrics">
      {named(blocks, ({ title }) => title).map(([name, block]) => (
        <Block key={name} block={block} path={`${tab.id}/${name}`} />
      ))}
    </div>
  );
}

function Block({ block, path }: { block: ShownBlock; path: string }) {
  const { folds } = usePhone();
  const isOpen = !block.title || folds.isOpen(path, !block.folded);
  return (
    <section class="rubric" data-seat={block.seat ?? undefined}>
      {block.title && (
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={() => folds.set(path, !isOpen)}>
            <Signs {...block} />
            <span>{block.title}</span>
            <Glyph name="up" />
          </button>
        </h2>
      )}
      {isOpen && <Items items={block.items} title={block.title} path={path} />}
    </section>
  );
}
