import {
  BoxGeometry,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedMesh,
  LinearSRGBColorSpace,
  Matrix4,
  MeshBasicMaterial,
  OrthographicCamera,
  Plane,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { SAND } from "#generated/types/constants";
import { FACES, GRAIN_RGB, grainOffset } from "./palette";
import type { SandRenderer } from "./renderer";

const { width: WIDTH, height: HEIGHT } = SAND;
const CELLS = WIDTH * HEIGHT;
/** How far right and up a cube's far face is drawn from its near one, in grains. */
const SLANT = { x: 0.9, y: 1.2 };

/** Every cell is an instance of one cube that never moves. Only the colours are uploaded. */
export class VoxelRenderer implements SandRenderer {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera(0, WIDTH, HEIGHT, 0, 1, 20);
  private readonly colours = new InstancedBufferAttribute(new Uint8Array(CELLS * 3), 3, true);
  private readonly grains = new InstancedMesh(slantedCube(), grainMaterial(), CELLS);
  private readonly raycaster = new Raycaster();
  private readonly touchPlane = new Plane(new Vector3(0, 0, 1));
  private readonly pointer = new Vector2();
  private readonly hit = new Vector3();

  constructor(context: WebGL2RenderingContext) {
    this.canvas = context.canvas as HTMLCanvasElement;
    this.renderer = new WebGLRenderer({ canvas: this.canvas, context, alpha: true });
    // The palette is already in the screen's colour space.
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.camera.position.z = 10;
    this.camera.updateMatrixWorld();

    const place = new Matrix4();
    for (let cell = 0; cell < CELLS; cell++) {
      this.grains.setMatrixAt(cell, place.setPosition(cell % WIDTH, Math.floor(cell / WIDTH), 0));
    }
    this.grains.instanceColor = this.colours.setUsage(DynamicDrawUsage);
    this.grains.frustumCulled = false;
    this.scene.add(this.grains);
  }

  resize(width: number, height: number): void {
    this.renderer.setSize(width, height, false);
  }

  draw(cells: Uint8Array, rows: number, patterns: boolean): void {
    const colours = this.colours.array;
    this.grains.count = Math.min(HEIGHT, rows) * WIDTH;
    for (let cell = 0; cell < this.grains.count; cell++) {
      const byte = cells[cell] ?? 0;
      const colour = grainOffset(byte, cell % WIDTH, Math.floor(cell / WIDTH), patterns);
      const glint = byte !== 0 && cells[cell + WIDTH] === 0 ? FACES.glint : 0;
      for (let part = 0; part < 3; part++) {
        colours[cell * 3 + part] = Math.min(255, (GRAIN_RGB[colour + part] ?? 0) + glint);
      }
    }
    this.colours.needsUpdate = true;
    this.renderer.render(this.scene, this.camera);
  }

  grainAt(across: number): number {
    this.raycaster.setFromCamera(this.pointer.set(across * 2 - 1, 0), this.camera);
    return this.raycaster.ray.intersectPlane(this.touchPlane, this.hit)?.x ?? WIDTH / 2;
  }

  dispose(): void {
    this.grains.geometry.dispose();
    this.grains.material.dispose();
    this.grains.dispose();
    this.renderer.dispose();
    // Browsers allow few contexts, and free them late unless told.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }
}

/** A unit cube with its near face on the grid, sheared so that its top and right side show. */
function slantedCube(): BoxGeometry {
  const cube = new BoxGeometry().translate(0.5, 0.5, -0.5);
  cube.applyMatrix4(new Matrix4().makeShear(0, 0, 0, 0, -SLANT.x, -SLANT.y));
  // Faces run right, left, top, bottom, near, far; corners run top left, top right, then bottom.
  const flat = (light: number): number[] => [light, light, light, light];
  const near = [1.12, 1, 0.95, FACES.seam];
  const lights = [flat(FACES.side), flat(0), flat(FACES.top), flat(0), near, flat(0)].flat();
  const greys = lights.flatMap((light) => [light, light, light]);
  cube.setAttribute("color", new Float32BufferAttribute(greys, 3));
  const corners = [...(cube.index?.array ?? [])];
  return cube.setIndex([0, 2, 4].flatMap((face) => corners.slice(face * 6, face * 6 + 6)));
}

/** Unlit colour, in which a black instance is an empty cell and shrinks to nothing. */
function grainMaterial(): MeshBasicMaterial {
  const material = new MeshBasicMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      "#include <begin_vertex>",
      "vec3 transformed = position * step(0.001, dot(instanceColor.rgb, vec3(1.0)));",
    );
  };
  return material;
}
