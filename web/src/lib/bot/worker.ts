import init, { Computer } from "#generated/versus/rules";
import { moduleLoader } from "#lib/wasm/load";
import { serve } from "#lib/worker/serve";

serve((url) => moduleLoader(init, url)().then(() => new Computer()));
