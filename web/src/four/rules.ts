import init from "#generated/four/rules";
import url from "#generated/four/rules_bg.wasm?url";
import { moduleLoader } from "#shared/wasm";

export { casualMove, viewBoard } from "#generated/four/rules";

export const loadRules = moduleLoader(init, url);
