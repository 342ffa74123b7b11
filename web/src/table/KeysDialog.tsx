import { t } from "../i18n/language.ts";
import { Dialog } from "../ui/Dialog.tsx";

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const words = t().keys;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <dl class="key-list">
        {words.list.map(({ key, does }) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
