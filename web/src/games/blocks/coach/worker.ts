import init, { Coach } from "#generated/coach/rules";
import { moduleLoader } from "#lib/wasm/load";
import { serve } from "#lib/worker/serve";

serve((url) => moduleLoader(init, url)().then(() => new Coach()));
