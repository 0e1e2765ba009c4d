import {
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  GLSL3,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  Points,
  RawShaderMaterial,
} from "three";
import prelude from "../../shaders/prelude.glsl?raw";

interface BatchOptions {
  shape: "points" | "triangles";
  vertexShader: string;
  fragmentShader: string;
  /** The size of each attribute, in the order in which `vertex` takes them. */
  attributes: Record<string, number>;
  uniforms: Record<string, IUniform>;
  /** Whether it hides what is drawn later and lies behind it. */
  solid?: boolean;
}

/** One draw call, whose vertices are written afresh for each frame. */
export class Batch {
  readonly object: Mesh | Points;
  readonly #material: RawShaderMaterial;
  readonly #attributes: [name: string, size: number][];
  readonly #stride: number;
  #buffer: InterleavedBuffer;
  #used = 0;

  constructor({ shape, vertexShader, fragmentShader, attributes, uniforms, solid }: BatchOptions) {
    this.#material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: prelude + vertexShader,
      fragmentShader: prelude + fragmentShader,
      uniforms,
      transparent: true,
      depthWrite: solid ?? false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.object = shape === "points" ? new Points() : new Mesh();
    this.object.material = this.#material;
    this.object.frustumCulled = false;
    this.#attributes = Object.entries(attributes);
    this.#stride = this.#attributes.reduce((sum, [, size]) => sum + size, 0);
    this.#buffer = this.#allocate(256 * this.#stride);
  }

  /** Replaces the vertices with those that `write` gives. */
  fill(write: (vertex: (...parts: (readonly number[])[]) => void) => void): void {
    this.#used = 0;
    write((...parts) => {
      const full = this.#buffer.array;
      if (this.#used === full.length) {
        this.#buffer = this.#allocate(2 * full.length);
        this.#buffer.array.set(full);
      }
      const { array } = this.#buffer;
      for (const part of parts) for (const value of part) array[this.#used++] = value;
    });
    this.object.visible = this.#used > 0;
    this.object.geometry.setDrawRange(0, this.#used / this.#stride);
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#used);
    this.#buffer.needsUpdate = true;
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.#material.dispose();
  }

  // A buffer on the GPU cannot grow, so a larger one needs a geometry of its own.
  #allocate(floats: number): InterleavedBuffer {
    const buffer = new InterleavedBuffer(new Float32Array(floats), this.#stride);
    buffer.setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry();
    let offset = 0;
    for (const [name, size] of this.#attributes) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
    this.object.geometry.dispose();
    this.object.geometry = geometry;
    return buffer;
  }
}
