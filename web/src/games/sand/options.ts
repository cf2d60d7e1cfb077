import * as v from "valibot";
import { flag, stored } from "#lib/storage/stored";

export const RENDERERS = ["auto", "voxel", "flat"] as const;
export type RendererChoice = (typeof RENDERERS)[number];

export const options = stored("sand", {
  renderer: v.fallback(v.picklist(RENDERERS), "auto"),
  hints: flag(false),
});
