import init, { Engine } from "#generated/solver/rules";
import { moduleLoader } from "#lib/wasm/load";
import { serve } from "#lib/worker/serve";

// The solver works a slice at a time, and gives null until it has the answer.
serve(
  (url) => moduleLoader(init, url)().then(() => new Engine()),
  (answer) => answer === null,
);
