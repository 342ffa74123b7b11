/** Shortens SVG path data. A picture is 512 units wide, so decimals add weight that no screen can show. */

const COMMAND = /([a-df-z])([^a-df-z]*)/gi;
const NUMBER = /-?(?:\d*\.\d+|\d+)(?:e-?\d+)?/g;
/** For each number of a command: the axis that it lies on, or a dash. */
const AXES: Record<string, string> = {
  m: "xy",
  l: "xy",
  h: "x",
  v: "y",
  c: "xyxyxy",
  s: "xyxy",
  q: "xyxy",
  t: "xy",
  a: "-----xy",
  z: "",
};

interface Segment {
  command: string;
  isRelative: boolean;
  numbers: number[];
}

function* segmentsOf(path: string): Generator<Segment> {
  for (const [, letter = "", text = ""] of path.matchAll(COMMAND)) {
    let command = letter.toLowerCase();
    const [isRelative, count] = [command === letter, AXES[command]?.length ?? 0];
    const numbers = (text.match(NUMBER) ?? []).map(Number);
    if (numbers.length && numbers.length % count !== 0) throw new Error(`Cannot read "${letter}${text}".`);
    do {
      yield { command, isRelative, numbers: numbers.splice(0, count) };
      if (command === "m") command = "l";
    } while (numbers.length);
  }
}

/** Whole relative steps. Each aims at the true point from where the last one ended, so errors never add up. */
export function rounded(path: string): string {
  let [exact, drawn] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  let start = { exact, drawn };
  let [written, last] = ["", ""];
  for (const { command, isRelative, numbers } of segmentsOf(path)) {
    const from = { exact, drawn };
    const steps = numbers.map((number, index) => {
      const axis = AXES[command]?.[index];
      if (axis !== "x" && axis !== "y") return number;
      const to = isRelative ? from.exact[axis] + number : number;
      // A slight change to its chord can swing an arc far, so it keeps its own.
      const step =
        command === "a" ? Number((to - from.exact[axis]).toFixed(3)) : Math.round(to - from.drawn[axis]);
      [exact, drawn] = [
        { ...exact, [axis]: to },
        { ...drawn, [axis]: from.drawn[axis] + step },
      ];
      return step;
    });
    if (command === "m") start = { exact, drawn };
    if (command === "z") ({ exact, drawn } = start);
    written += (command === last && command !== "m" ? " " : command) + steps.join(" ");
    last = command;
  }
  return written.replaceAll(" -", "-");
}
