import init, { SandGame } from "#generated/sand/rules";
import url from "#generated/sand/rules_bg.wasm?url";
import { moduleLoader } from "#lib/wasm/load";

export { SandGame };

const load = moduleLoader(init, url);
export let memory: WebAssembly.Memory;

export async function loadRules(): Promise<void> {
  memory = (await load()).memory;
}
