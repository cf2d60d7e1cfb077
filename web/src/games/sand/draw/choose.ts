// Which renderer this machine should have.

import type { RendererChoice } from "../options";
import type { SandRenderer } from "./renderer";

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** The voxel renderer, if it is wanted and possible. Three.js is fetched only then. */
export async function tryVoxels(choice: RendererChoice): Promise<SandRenderer | undefined> {
  if (choice === "flat") return undefined;
  const context = document.createElement("canvas").getContext("webgl2", { antialias: true });
  if (!context) return undefined;
  try {
    if (choice === "voxel" || !isSoftware(context)) {
      const { VoxelRenderer } = await import("./voxel");
      if (!context.isContextLost()) return new VoxelRenderer(context);
    }
  } catch (error) {
    console.warn("falling back to the flat renderer:", error);
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return undefined;
}

function isSoftware(context: WebGL2RenderingContext): boolean {
  const info = context.getExtension("WEBGL_debug_renderer_info");
  return SOFTWARE.test(context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
}
