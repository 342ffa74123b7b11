export const listed = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(" · ");
