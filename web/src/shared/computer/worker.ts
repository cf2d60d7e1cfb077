import init, { Computer } from "#generated/versus/rules";
import { moduleLoader } from "../wasm";
import { serve } from "../worker/serve";

serve((url) => moduleLoader(init, url)().then(() => new Computer()));
