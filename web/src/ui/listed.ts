export const listed = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");
