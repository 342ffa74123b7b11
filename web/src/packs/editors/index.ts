/** Editors for the columns that are pictures. A kind that has none here is typed like any other value. */

import type { FunctionComponent } from "preact";
import type { Editor, Input, Picture } from "../../api/types.ts";

export interface EditorProps {
  editor: Editor;
  /** The column: its label, and the choices of its parts. */
  input: Input;
  /** As it was typed or stored, so it may be malformed. */
  value: unknown;
  onChange: (value: unknown) => void;
  /** The whole row, for an editor that is drawn `over` another column. */
  row: unknown;
  /** The row as the server last drew it. */
  picture: Picture;
  game: string;
}

export const EDITORS: Partial<Record<Editor["kind"], FunctionComponent<EditorProps>>> = {};
