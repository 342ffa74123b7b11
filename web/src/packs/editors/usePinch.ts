import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { FittedCamera } from "../../board/camera.ts";
import type { Box } from "../../board/geometry.ts";
import { panZoom } from "../../board/panZoom.ts";

/** Two fingers zoom and move a picture, as at the table. One is left to paint. */
export function usePinch(box: Box) {
  const world = useMemo(() => signal(box), []);
  useLayoutEffect(() => {
    world.value = box;
  }, [box.x, box.y, box.width, box.height]);
  const camera = useMemo(() => new FittedCamera(() => world.value), []);
  const [isZoomed, setZoomed] = useState(false);
  const fingers = useMemo(
    () =>
      panZoom(
        camera,
        () => setZoomed(true),
        () => true,
      ),
    [],
  );
  const onPointerDown = (event: PointerEvent) => {
    const { width, height } = (event.currentTarget as Element).getBoundingClientRect();
    camera.size.value = { width, height };
    fingers.onPointerDown(event);
  };
  const fit = () => {
    camera.fit();
    setZoomed(false);
  };
  return {
    view: isZoomed ? camera.view.value : box,
    listeners: { ...fingers, onPointerDown },
    fit: isZoomed && fit,
  };
}
