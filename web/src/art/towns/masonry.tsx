/** The parts that buildings are made of. They stand on y = 0, and a town's style shapes their roofs. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Both are 20 wide at the eaves. */
export interface Roofs {
  spire: string;
  gable: string;
}

export const RoofsContext = createContext<Roofs>({ spire: "", gable: "" });

interface Box {
  x?: number;
  /** The height of its foot. */
  on?: number;
  width: number;
  height: number;
}

const COURSE = 9;

export function Wall({ x = 0, on = 0, width, height }: Box) {
  const [left, top] = [x - width / 2, -on - height];
  const stones = Array.from({ length: Math.floor(height / COURSE) }, (_, row) => {
    const start = left + 2 + ((row * 0.37 + 0.15) % 0.7) * (width - 6);
    return `M${start.toFixed(1)} ${top + 5 + row * COURSE}h${Math.min(6, width / 4)}`;
  });
  return (
    <>
      <path class="wall" d={`M${left} ${top}h${width}v${height}h${-width}z`} />
      <path class="shade" d={`M${left + width} ${top}v${height}h${-width * 0.28}v${-height}z`} />
      <path class="joints" d={stones.join("")} />
    </>
  );
}

function Roof({ shape, x = 0, on = 0, width }: Omit<Box, "height"> & { shape: keyof Roofs }) {
  const outline = useContext(RoofsContext)[shape];
  return (
    <g transform={`translate(${x} ${-on}) scale(${width / 20})`}>
      <path class="roof" d={outline} />
      <path class="shade far-side" d={outline} />
    </g>
  );
}

export function Window({ x = 0, on }: { x?: number; on: number }) {
  return <path class="light" d={`M${x - 2.2} ${-on}v-5a2.2 2.6 0 014.4 0v5z`} />;
}

export function Door({ x = 0, width = 12 }: { x?: number; width?: number }) {
  const half = width / 2;
  return (
    <path
      class="door"
      d={`M${x - half} 0v${-width}a${half} ${half} 0 01${width} 0v${width}zm${half} 0v${-width * 1.5}`}
    />
  );
}

export function Tower({ x = 0, on = 0, width, height }: Box) {
  return (
    <>
      <Wall x={x} on={on} width={width} height={height} />
      <Window x={x} on={on + height - 13} />
      <Roof shape="spire" x={x} on={on + height} width={width} />
    </>
  );
}

export function House(box: Box) {
  return (
    <>
      <Wall {...box} />
      <Roof shape="gable" x={box.x} on={(box.on ?? 0) + box.height} width={box.width} />
    </>
  );
}

export function Rampart({ x = 0, on = 0, width, height }: Box) {
  const merlons = Math.round(width / 9);
  const step = (width + 4) / (2 * merlons - 1);
  const teeth = `v-4h${step}v4h${step}`.repeat(merlons - 1);
  return (
    <>
      <Wall x={x} on={on} width={width} height={height} />
      <path class="wall" d={`M${x - width / 2 - 2} ${-on - height + 2}v-4${teeth}v-4h${step}v8z`} />
    </>
  );
}

export function Flag({ x = 0, on }: { x?: number; on: number }) {
  return (
    <g transform={`translate(${x} ${-on})`}>
      <path class="pole" d="M0 0v-17" />
      <path class="flag" d="M0-17q5-2 8 0t7 0l-3 4 3 4q-4 2-7 0t-8 0z" />
    </g>
  );
}
