/** Stonework, seen from above and a little from the bottom of the screen, whichever way the board lies. */

import { around, type Point } from "../../board/geometry.ts";
import { at, line, randomFrom } from "../../board/paths.ts";
import { put } from "../place.ts";

const COURSE = 6;
const COURSES = [3, 2, 1, 0, -1];

/** A stretch of battlements. Its face is the same line, drawn once for each course of stones. */
export function Curtain({ through, width }: { through: Point[]; width: number }) {
  const d = line(through);
  const level = (course: number) => `translate(0 ${course * COURSE})`;
  return (
    <g class="curtain" stroke-width={width}>
      <path class="cast" d={d} transform="translate(7 25)" />
      {COURSES.map((course) => (
        <g key={course} transform={level(course)}>
          <path class="joint" d={d} stroke-width={width + 3} />
          <path class="course" d={d} stroke-dashoffset={course * 9} transform="translate(0 -1)" />
        </g>
      ))}
      <g transform={level(-2)}>
        <path class="parapet" d={d} />
        <path class="merlons low" d={d} stroke-width={width + 2} />
        <path class="merlons" d={d} transform="translate(0 -5)" />
        <path class="walk" d={d} stroke-width={width - 21} transform="translate(0 -2)" />
        <path class="flags" d={d} stroke-width={width - 27} transform="translate(0 -1)" />
      </g>
    </g>
  );
}

interface TowerProps extends Partial<Point> {
  radius: number;
  height: number;
}

/** A round tower. The point is the middle of its platform. */
export function Tower({ x, y, radius, height }: TowerProps) {
  const depth = radius * 0.8;
  const front = (down: number) => `M${-radius} ${down}a${radius} ${depth} 0 0 0 ${2 * radius} 0`;
  const courses = Array.from({ length: Math.floor(height / 8) }, (_, course) => (course + 1) * 8);
  const rim = { rx: radius - 3, ry: depth - 3, pathLength: 40 };
  return (
    <g class="turret" transform={put({ x, y })}>
      <ellipse class="shade" cx="8" cy={height + 6} rx={radius + 2} ry={depth} />
      <path class="body" d={`${front(height)}V0H${-radius}z`} />
      <path class="mortar" d={courses.map(front).join("")} />
      {courses.map((down) => (
        <path key={down} class="stones" d={front(down - 4)} stroke-dashoffset={down * 1.3} />
      ))}
      <path
        class="dusk"
        d={`M${radius * 0.4} 0H${radius}v${height}a${radius} ${depth} 0 0 1 ${-radius * 0.6} ${depth * 0.92}z`}
      />
      <path class="slit" d={`M${-radius * 0.2} ${depth + height * 0.35}v${height * 0.3}`} />
      <ellipse class="top" rx={radius + 2} ry={depth + 2} />
      <ellipse class="floor" rx={radius - 9} ry={depth - 9} />
      <ellipse class="merlons low" {...rim} />
      <ellipse class="merlons" cy="-5" {...rim} />
    </g>
  );
}

/** A pointed roof under its owner's pennant. */
export function Spire({ x, y, radius }: Point & { radius: number }) {
  const peak = -radius * 1.7;
  const eaves = `a${radius} ${radius * 0.7} 0 0 0`;
  return (
    <g class="spire" transform={put({ x, y })}>
      <path class="roof" d={`M0 ${peak}L${-radius} 0${eaves} ${2 * radius} 0z`} />
      <path
        class="dusk"
        d={`M0 ${peak}L${radius * 0.2} ${radius * 0.68}${eaves} ${radius * 0.8} ${-radius * 0.68}z`}
      />
      <path class="pennant" d={`M0 ${peak}v-18l19 5-19 6`} />
    </g>
  );
}

/** Fallen stones, low enough to walk over. */
export function Debris({ spot }: { spot: Point }) {
  const random = randomFrom(at(spot));
  const stones = Array.from({ length: 13 }, (_, index) => ({
    ...around(spot, 12 + random() * 28, index * 2.4),
    size: 0.45 + random() * 0.6,
    tilt: random() * 70 - 35,
  })).sort((a, b) => a.y - b.y);
  return (
    <>
      {stones.map(({ tilt, ...place }) => (
        <g key={at(place)} class="debris" transform={`${put(place)} rotate(${tilt.toFixed()})`}>
          <path class="body" d="M-9-2h18v7l-3 2H-8z" />
          <path class="top" d="M-7-7H8l1 8H-9z" />
        </g>
      ))}
    </>
  );
}
