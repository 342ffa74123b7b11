import { t } from "../i18n/language.ts";
import { useTable } from "../play/table.ts";

const MOST = 9;

/** The badge of the chat's buttons. */
export function Unread() {
  const count = useTable().connection.chat.unread.value.length;
  if (!count) return null;
  return (
    <span class="unread" role="img" aria-label={t().chat.unread(count)}>
      {count > MOST ? `${MOST}+` : count}
    </span>
  );
}
