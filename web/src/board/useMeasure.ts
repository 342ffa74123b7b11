import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera.ts";

/** A ref for the element whose size the camera follows. */
export function useMeasure(camera: Camera) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = () => {
      camera.size.value = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [camera]);
  return frame;
}
