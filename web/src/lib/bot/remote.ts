import type { Computer } from "#generated/versus/rules";
import url from "#generated/versus/rules_bg.wasm?url";
import { problemText } from "#lib/text/problems";
import { Remote } from "#lib/worker/remote";
import ComputerWorker from "./worker?worker";

/** The bots of both falling games. */
export const computer = new Remote<Computer>(problemText.computer, ComputerWorker, url);
