type Point = readonly [x: number, y: number, id?: number];

/** Touches on an element, 20 ms apart unless a stroke says otherwise. */
export function fingerOn(surface: Element) {
  let time = 0;
  function send(type: string, [clientX, clientY, id = 0]: Point, afterMs = 20): void {
    time += afterMs;
    const pointer = { pointerType: "touch", pointerId: id, isPrimary: id === 0, clientX, clientY };
    const event = new PointerEvent(`pointer${type}`, { ...pointer, bubbles: true });
    surface.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: time }));
  }
  function stroke([x1, y1]: Point, [x2, y2]: Point, millis: number): void {
    send("down", [x1, y1]);
    for (let step = 1; step <= 10; step++) {
      send("move", [x1 + ((x2 - x1) * step) / 10, y1 + ((y2 - y1) * step) / 10], millis / 10);
    }
    send("up", [x2, y2]);
  }
  return { send, stroke };
}
