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
