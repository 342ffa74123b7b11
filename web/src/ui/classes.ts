/** A class attribute: the base, then each flag that is set. */
export const classes = (base: string, flags: Record<string, unknown>) =>
  [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
