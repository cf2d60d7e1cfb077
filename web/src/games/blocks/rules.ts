import init from "#generated/blocks/rules";
import url from "#generated/blocks/rules_bg.wasm?url";
import { moduleLoader } from "#lib/wasm/load";

export { BlocksGame } from "#generated/blocks/rules";

export const loadRules = moduleLoader(init, url);
