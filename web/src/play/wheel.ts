/** A trackpad sends a burst of wheel events for one flick. */
const PAUSE_MS = 140;

let last = 0;

/** A wheel handler that turns something a notch at a time, clockwise for 1. */
export const notches = (turn: (way: 1 | -1) => void) => (event: WheelEvent) => {
  event.preventDefault();
  if (event.timeStamp - last < PAUSE_MS) return;
  last = event.timeStamp;
  turn(event.deltaY > 0 ? 1 : -1);
};
