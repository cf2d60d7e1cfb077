import type { Coach } from "#generated/coach/rules";
import url from "#generated/coach/rules_bg.wasm?url";
import { problemText } from "#lib/text/problems";
import { Remote } from "#lib/worker/remote";
import CoachWorker from "./worker?worker";

/** Every search of the review, the lab and the drills. */
export const coach = new Remote<Coach>(problemText.coach, CoachWorker, url);
