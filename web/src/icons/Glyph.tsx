/** Line drawings for the page's controls, which must stay plain at small sizes. */

export const GLYPHS = {
  aim: "M12 6a6 6 0 100 12 6 6 0 000-12zm0-4v6m0 8v6M2 12h6m8 0h6",
  back: "M15 5l-7 7 7 7",
  bag: "M9 8L7.5 3h9L15 8M9 8h6c7 6 6 13-3 13S2 14 9 8z",
  blind: "M2 12q10 11 20 0M5 15l-2 3m7-1l-1 4m5-4l1 4m4-6l2 3",
  book: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  bot: "M5 8h14v11H5zm7 0V4M9.5 12.5v1.5m5-1.5V14M2 12v3m20-3v3",
  box: "M3 7l9-4 9 4v10l-9 4-9-4zm0 0l9 4 9-4m-9 4v10",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zm1 4h4",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zm9 2.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7z",
  cards: "M9 4h11v14H9zM6 7H4v14h11v-1",
  chat: "M4 4h16v12h-9l-5 4v-4H4z",
  check: "M5 13l5 5L20 7",
  checklist: "M3 6l2 2 3-4m4 2h9M3 13l2 2 3-4m4 2h9M4 20h3m5 0h9",
  close: "M6 6l12 12M18 6L6 18",
  die: "M4 4h16v16H4zm4.5 4.5h.1m3.4 3.5h.1m3.4 3.5h.1m-7.1 0h.1m6.9-7h.1",
  download: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  erase: "M8 5h13v14H8l-6-7zm3 4l6 6m0-6l-6 6",
  eye: "M2 12q10-14 20 0-10 14-20 0zm10-3a3 3 0 100 6 3 3 0 000-6z",
  first: "M18 5l-7 7 7 7M6 5v14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  give: "M4 12h15m-6-6l6 6-6 6",
  hammer: "M12 3l9 7-3 4-9-7zm-.2 6.2L3 20l2.5 2 8.9-10.8",
  health: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  heart: "M12 21C-3 11 5-1 12 7c7-8 15 4 0 14z",
  history: "M4 12a8 8 0 102.3-5.7L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  invite: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0m3-13v6m-3-3h6",
  last: "M6 5l7 7-7 7M18 5v14",
  keyboard: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  lock: "M6 11h12v9H6zm2 0V8a4 4 0 018 0v3",
  log: "M6 3h12v18H6zm3 5h6m-6 4h6m-6 4h4",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  mirror: "M12 3v18M8 7l-5 10h5zm8 0l5 10h-5z",
  offline: "M12 6a6 6 0 100 12 6 6 0 000-12zM5 19L19 5",
  online: "M12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9z",
  next: "M9 5l7 7-7 7",
  pause: "M6 5h4v14H6zm8 0h4v14h-4z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0m0-16a3.5 3.5 0 010 7m2 3.5c2.5 1 4 3 4 5.5",
  play: "M8 5l11 7-11 7z",
  plus: "M5 12h14M12 5v14",
  printer: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm6 0v.1M14 20h.1m3.9-2h2v2h-2z",
  quiet: "M17 13v-3a5 5 0 00-8.5-3.5M7 10v4l-2 3h12m-7 3h4M4 4l16 16",
  redo: "M16 4l5 5-5 5m5-5H10a5.5 5.5 0 000 11h3",
  rotate: "M20 13a8 8 0 11-2-6l2 2m0-5v5h-5",
  screen: "M3 4h18v12H3zm5 16h8m-4-4v4",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zm5 11.5L21 21",
  send: "M3 4l18 8-18 8 3-8zm3 8h7",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z",
  skip: "M5 6l6 6-6 6m8-12l6 6-6 6",
  skull:
    "M7 21v-4a9 8.5 0 1110 0v4zM8.5 8.5a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4zm7 0a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-3",
  up: "M6 15l6-7 6 7",
  warning: "M12 3l10 18H2zm0 7v5m0 3v.1",
  wound:
    "M12 1l2.3 6.4 6.2-3-3 5.6L23 13l-6.2 1.6 1.7 6.4-5.3-3.6L10 23l-1.4-6.3L2.5 18l3.7-5.2L1.5 8.5l6.8-.1z",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
};

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
