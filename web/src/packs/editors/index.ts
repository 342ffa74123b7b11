/** Editors for the columns that are pictures. The kinds that are missing here are only drawn over another. */

import type { FunctionComponent } from "preact";
import type { Editor } from "../../api/types.ts";
import { GridEditor } from "./GridEditor.tsx";
import { LayoutEditor } from "./LayoutEditor.tsx";
import type { EditorProps } from "./layers.ts";
import { MapEditor } from "./MapEditor.tsx";
import { PatchEditor } from "./PatchEditor.tsx";
import { ReachEditor } from "./ReachEditor.tsx";
import { RingEditor } from "./RingEditor.tsx";
import { StackEditor } from "./StackEditor.tsx";
import { TrefoilEditor } from "./TrefoilEditor.tsx";

export const EDITORS: Partial<Record<Editor["kind"], FunctionComponent<EditorProps>>> = {
  grid: GridEditor,
  map: MapEditor,
  reach: ReachEditor,
  stack: StackEditor,
  ring: RingEditor,
  hexes: PatchEditor,
  cells: PatchEditor,
  layout: LayoutEditor,
  anchors: LayoutEditor,
  trefoil: TrefoilEditor,
  tokens: LayoutEditor,
};
