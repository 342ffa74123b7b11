import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera.ts";

/** A ref for a panel over the stage, from under which the camera keeps what matters. */
export function useAvoid(camera: Camera) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [element, stage] = [panel.current as HTMLElement, document.querySelector(".stage") as Element];
    const measure = () => camera.avoid(element.getBoundingClientRect(), stage.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    for (const watched of [element, stage]) observer.observe(watched);
    return () => {
      observer.disconnect();
      camera.avoid();
    };
  }, [camera]);
  return panel;
}

/** A ref for the buttons at the stage's right, which the camera keeps off the board while they are shown. */
export function useGutter(camera: Camera) {
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = buttons.current as HTMLDivElement;
    const measure = () => {
      camera.gutter.value = element.offsetParent ? element.offsetParent.clientWidth - element.offsetLeft : 0;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [camera]);
  return buttons;
}
