import init from "#generated/versus/rules";
import url from "#generated/versus/rules_bg.wasm?url";
import { moduleLoader } from "#lib/wasm/load";

const load = moduleLoader(init, url);
export let memory: WebAssembly.Memory;

export async function loadRules(): Promise<void> {
  memory = (await load()).memory;
}
