// What a page holds on to, and whether that grows.

/**
 * How far each gauge may rise and still be flat. The browser's own caches are part of the
 * heap, and an engine's memory grows by a page or two when a game is its longest yet.
 */
const SLACK = {
  "heap KB": 500,
  "WebAssembly KB": 256,
  "DOM nodes": 10,
  listeners: 0,
  "audio nodes": 0,
  "audio contexts": 0,
  "WebGL contexts": 0,
  workers: 0,
  sockets: 0,
};

export const GAUGES = Object.keys(SLACK);

/** The first is a warm-up, and is not judged. */
export const SAMPLES = 10;

/** Runs first in the page and in each worker. It holds what it counts weakly. */
export function keepCensus() {
  const made = [];
  const note = (thing) => made.push(new WeakRef(thing));
  const after = (owner, name, take) => {
    const original = owner?.[name];
    if (!original) return;
    const pass = (result) => {
      take(result);
      return result;
    };
    owner[name] = new Proxy(original, {
      apply: (...call) => pass(Reflect.apply(...call)),
      construct: (...call) => pass(Reflect.construct(...call)),
    });
  };
  const noteMemory = async (loading) => {
    const loaded = await loading;
    note((loaded.instance ?? loaded).exports.memory);
  };
  after(WebAssembly, "instantiate", noteMemory);
  after(WebAssembly, "instantiateStreaming", noteMemory);
  after(globalThis, "AudioContext", note);
  after(globalThis, "WebSocket", note);
  after(globalThis.HTMLCanvasElement?.prototype, "getContext", (context) => {
    if (context instanceof WebGL2RenderingContext) note(context);
  });
  globalThis.alive = (kind) =>
    [...new Set(made.map((thing) => thing.deref()))].filter((thing) => thing instanceof kind);
}

export function wasmBytes() {
  return alive(WebAssembly.Memory).reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
}

function readCensus() {
  return {
    "audio contexts": alive(AudioContext).filter(({ state }) => state !== "closed").length,
    "WebGL contexts": alive(WebGL2RenderingContext).filter((gl) => !gl.isContextLost()).length,
    sockets: alive(WebSocket).filter(({ readyState }) => readyState !== WebSocket.CLOSED).length,
  };
}

/** A context that sleeps keeps its collected nodes until it next runs. */
async function stirAudio() {
  for (const context of alive(AudioContext).filter(({ state }) => state === "suspended")) {
    await context.resume();
    const until = context.currentTime + 0.2;
    while (context.currentTime < until) await new Promise((go) => setTimeout(go, 50));
    await context.suspend();
  }
}

/** The nodes of Four in a Row's picture, which come and go with the position. */
function nodesOfPosition() {
  return document.evaluate("count(//*[@class='board-picture']//node())", document).numberValue;
}

/** Code is compiled again as it grows hot, which swells the heap and is no leak. */
async function compiledBytes(devtools) {
  let json = "";
  const take = ({ chunk }) => {
    json += chunk;
  };
  devtools.on("HeapProfiler.addHeapSnapshotChunk", take);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", take);
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf("code"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (nodes[at] === code) bytes += nodes[at + size];
  }
  return bytes;
}

export class Gauges {
  samples = [];

  /** Call it before the page is first loaded. */
  static async fitTo(page) {
    await page.addInitScript(keepCensus);
    await page.context().route("**/assets/worker-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${keepCensus})();${await response.text()}` });
    });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    return new Gauges(page, devtools);
  }

  constructor(
    private page,
    private devtools,
  ) {}

  async sample() {
    const { page, devtools } = this;
    // What one collection finalises, the next frees.
    for (let pass = 0; pass < 3; pass++) {
      await devtools.send("HeapProfiler.collectGarbage");
      await page.evaluate(stirAudio);
    }
    const { metrics } = await devtools.send("Performance.getMetrics");
    const metric = (name) => metrics.find((metric) => metric.name === name).value;
    const compiled = await compiledBytes(devtools);
    const heap = await devtools.send("Runtime.getHeapUsage");
    const memories = await Promise.all(
      [page, ...page.workers()].map((it) => it.evaluate(wasmBytes)),
    );
    this.samples.push({
      "heap KB": Math.round((heap.usedSize + heap.backingStorageSize - compiled) / 1000),
      "WebAssembly KB": Math.round(memories.reduce((sum, bytes) => sum + bytes) / 1000),
      "DOM nodes": metric("Nodes") - (await page.evaluate(nodesOfPosition)),
      listeners: metric("JSEventListeners"),
      "audio nodes": metric("AudioHandlers"),
      workers: page.workers().length,
      ...(await page.evaluate(readCensus)),
    });
  }

  get latest() {
    return this.samples.at(-1);
  }

  /** The gauges whose last three readings are all above the three that followed the warm-up. */
  get growing() {
    return GAUGES.filter((gauge) => {
      const readings = this.samples.map((sample) => sample[gauge]);
      const [early, late] = [readings.slice(1, 4), readings.slice(-3)];
      return Math.min(...late) > Math.max(...early) + SLACK[gauge];
    });
  }

  print(title) {
    console.log(title);
    for (const gauge of GAUGES) {
      console.log(`  ${gauge}: ${this.samples.map((sample) => sample[gauge]).join(" ")}`);
    }
  }
}
