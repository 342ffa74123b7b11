/** Where a small drawing stands in a larger one. */
export interface Place {
  x?: number;
  y?: number;
  size?: number;
}

export const put = ({ x = 0, y = 0, size = 1 }: Place) =>
  `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size.toFixed(2)})`;
