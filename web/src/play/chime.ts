import { remembered } from "../remembered.ts";

export const chimeSetting = remembered("chime", ["on", "off"], "on");

const NOTES_HZ = [659, 880];
const GAP_S = 0.14;
const RING_S = 0.7;

/** Calls back a player who is looking at another tab or window. Browsers allow it only after a click on the page. */
export function chime(): void {
  const isElsewhere = document.hidden || !document.hasFocus();
  if (chimeSetting.value === "on" && isElsewhere && navigator.userActivation?.hasBeenActive !== false) ring();
}

export function ring(): void {
  const audio = new AudioContext();
  NOTES_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * GAP_S;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + RING_S);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_S);
    if (index === NOTES_HZ.length - 1) note.onended = () => void audio.close();
  });
}
