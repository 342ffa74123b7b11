import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";

/** Boards with a title are seen one at a time. */
export function BoardTabs() {
  const table = useTable();
  const { scene, boards, gesture } = table;
  if (boards.value.length === scene.boards.length) return null;
  // Play goes on on the first, which must not swap the tabs.
  const tabs = scene.boards.toSorted((a, b) => a.id.localeCompare(b.id));
  return (
    <nav class="tabs board-tabs" aria-label={t().map.boards}>
      {tabs.map(({ id, title, cells, pieces = [] }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === boards.value[0]?.id}
          data-glow={
            [...cells, ...pieces].some(({ id }) => gesture.targets.value.has(id)) ? "plain" : undefined
          }
          onClick={() => table.turnTo(id)}
        >
          {title}
        </button>
      ))}
    </nav>
  );
}
