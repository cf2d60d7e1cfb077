// The benchmarks measure, and print. No figure passes or fails.

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const millis = (value) => `${value.toFixed(2)} ms`;

/** Records each frame's time, and the script time spent on it and on the keys and messages before it. */
export function timeFrames() {
  window.frames_ = [];
  let spent = 0;
  const timed = (action) => async (value) => {
    const start = performance.now();
    action(value);
    // The page's own updates are queued as microtasks, and belong to the same frame.
    for (let turn = 0; turn < 8; turn++) await null;
    spent += performance.now() - start;
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (action) => request(timed(action));
  const listen = addEventListener;
  window.addEventListener = (type, action, options) =>
    listen(type, type.startsWith("key") ? timed(action) : action, options);
  const hear = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage").set;
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(action) {
      hear.call(this, action && timed(action));
    },
  });
  request(function frame(at) {
    window.frames_.push({ at, script: spent });
    spent = 0;
    request(frame);
  });
}

export const takeFrames = (page) => page.evaluate(() => window.frames_.splice(0));
