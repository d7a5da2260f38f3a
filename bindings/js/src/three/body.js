// One model of a crowd on the graphics card: its poses, its coats and its two meshes.
import * as THREE from "three";

import { rowTexels, skinned } from "./shading.js";

/** @import { Column, Crowd, CrowdBatch, Detail, Model } from "../index.js" */

const instanceFloats = 12;
const jointFloats = 8;

/** Copies the first `width` numbers of each item. @param {Column} column @param {number} width @param {Float32Array} into @param {number} stride @param {number} offset @param {number} count */
function gather(column, width, into, stride, offset, count) {
  const values = /** @type {Float32Array} */ (column.values);
  for (let item = 0; item < count; ++item) {
    for (let part = 0; part < width; ++part) into[item * stride + offset + part] = values[item * column.stride + part];
  }
}

/** @param {Model} model @param {Detail} detail */
function shapeOf(model, detail) {
  const vertices = model.vertices(detail);
  /** @param {(vertex: (typeof vertices)[0]) => number[]} numbersOf */
  const attribute = (numbersOf) => new THREE.Float32BufferAttribute(vertices.flatMap(numbersOf), numbersOf(vertices[0]).length);
  return {
    index: new THREE.BufferAttribute(/** @type {Uint32Array} */ (model.viewTriangles(detail).column("a").values).slice(), 1),
    attributes: {
      position: attribute(({ position: { x, y, z } }) => [x, y, z]),
      normal: attribute(({ normal: { x, y, z } }) => [x, y, z]),
      uv: attribute(({ u, v }) => [u, v]),
      veldJoints: attribute(({ first, second, third, fourth }) => [first.joint, second.joint, third.joint, fourth.joint]),
      veldWeights: attribute(({ first, second, third, fourth }) => [first.weight, second.weight, third.weight, fourth.weight]),
      veldPaint: attribute(({ shade, tint }) => [shade, tint]),
    },
  };
}

/** @param {Uint8Array} pixels @param {number} columns @param {number} rows @param {Partial<THREE.DataTexture>} [settings] */
const picture = (pixels, columns, rows, settings) =>
  Object.assign(new THREE.DataTexture(pixels, columns, rows), { colorSpace: THREE.SRGBColorSpace, needsUpdate: true }, settings);

/** A row for each palette, with alpha for what glows. @param {Model} model */
function palettesOf(model) {
  const rows = model.palettes().map((_, palette) => model.tints(palette));
  const pixels = rows.flat().flatMap(({ colour, glows }) => [colour >> 16, colour >> 8, colour, glows ? 255 : 0]);
  return picture(Uint8Array.from(pixels), rows[0].length, rows.length);
}

/** @param {Model} model */
function textureOf(model) {
  const { textureColumns, textureRows } = model.info();
  return textureColumns === 0 ? null : picture(model.texture(), textureColumns, textureRows, {
    generateMipmaps: true, minFilter: THREE.LinearMipmapLinearFilter, magFilter: THREE.LinearFilter,
    wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping,
  });
}

/** @param {number} floats */
function poseTexture(floats) {
  const rows = Math.ceil(floats / (4 * rowTexels)) || 1;
  return new THREE.DataTexture(new Float32Array(4 * rowTexels * rows), rowTexels, rows, THREE.RGBAFormat, THREE.FloatType);
}

/** @param {THREE.IUniform<THREE.DataTexture>} uniform @param {Float32Array} joints */
function upload(uniform, joints) {
  if (joints.length > (uniform.value.image.data?.length ?? 0)) {
    uniform.value.dispose();
    uniform.value = poseTexture(joints.length);
  }
  uniform.value.image.data?.set(joints);
  uniform.value.needsUpdate = true;
}

/** @param {Crowd} crowd @param {number} batch @param {number} firstPose */
const jointsOf = (crowd, batch, firstPose) => /** @type {Float32Array} */ (crowd.viewJoints(batch, firstPose).column("rotation").values);

/** The instances of one mesh. */
class Batch extends THREE.Mesh {
  #shape;
  #instances = new THREE.InstancedInterleavedBuffer(new Float32Array(), instanceFloats);

  /** @param {ReturnType<typeof shapeOf>} shape @param {THREE.Material} material */
  constructor(shape, material) {
    super(new THREE.InstancedBufferGeometry(), material);
    this.#shape = shape;
    this.frustumCulled = false;
  }

  /** `Wildlife` answers for all of them. */
  raycast() {}

  /** @param {ReturnType<Crowd["viewInstances"]>} view */
  fill(view) {
    if (view.length > this.#instances.count) this.#grow(2 * view.length);
    const floats = /** @type {Float32Array} */ (this.#instances.array);
    // Each run is of fields that lie side by side.
    gather(view.column("position"), 8, floats, instanceFloats, 0, view.length);
    gather(view.column("pose"), 2, floats, instanceFloats, 8, view.length);
    gather(view.column("ditherFrom"), 2, floats, instanceFloats, 10, view.length);
    this.#instances.clearUpdateRanges();
    this.#instances.addUpdateRange(0, view.length * instanceFloats);
    this.#instances.needsUpdate = true;
    /** @type {THREE.InstancedBufferGeometry} */ (this.geometry).instanceCount = view.length;
  }

  /** A geometry cannot take a longer buffer. @param {number} count */
  #grow(count) {
    this.geometry.dispose();
    this.#instances = new THREE.InstancedInterleavedBuffer(new Float32Array(count * instanceFloats), instanceFloats).setUsage(THREE.DynamicDrawUsage);
    this.geometry = new THREE.InstancedBufferGeometry().setIndex(this.#shape.index);
    for (const [name, attribute] of Object.entries(this.#shape.attributes)) this.geometry.setAttribute(name, attribute);
    ["veldPlace", "veldTurn", "veldLook"].forEach((name, index) =>
      this.geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(this.#instances, 4, 4 * index)));
  }
}

export class Body {
  #uniforms;
  /** @type {{dispose(): void}[]} */
  #owned;
  /** @type {Record<Detail, Batch>} */
  meshes;

  /** @param {Crowd} crowd @param {number} index @param {CrowdBatch} batch @param {THREE.Material} material It becomes the body's. */
  constructor(crowd, index, { jointCount, fixedPoses }, material) {
    const model = crowd.batchModel(index);
    const map = textureOf(model);
    this.#uniforms = {
      veldFixedPoses: { value: poseTexture(0) }, veldOwnPoses: { value: poseTexture(0) },
      veldPalettes: { value: palettesOf(model) }, veldCounts: { value: [jointCount, fixedPoses] },
    };
    upload(this.#uniforms.veldFixedPoses, jointsOf(crowd, index, 0).subarray(0, fixedPoses * jointCount * jointFloats));
    if (map) Object.assign(material, { map, alphaTest: 0.5, side: THREE.DoubleSide });
    const shadows = {
      customDepthMaterial: skinned(new THREE.MeshDepthMaterial({ depthPacking: THREE.RGBADepthPacking }), this.#uniforms),
      customDistanceMaterial: skinned(new THREE.MeshDistanceMaterial(), this.#uniforms),
    };
    skinned(material, this.#uniforms);
    /** @param {Detail} detail */
    const meshOf = (detail) => Object.assign(new Batch(shapeOf(model, detail), material), shadows);
    this.meshes = { full: meshOf("full"), minimal: meshOf("minimal") };
    this.#owned = [material, ...Object.values(shadows), ...(map ? [map] : [])];
    model.dispose();
  }

  /** Returns the mesh that shows the batch. @param {Crowd} crowd @param {number} index @param {CrowdBatch} batch */
  show(crowd, index, { detail, poseCount, fixedPoses }) {
    const posed = this.meshes.full.visible || this.meshes.minimal.visible;
    if (!posed && poseCount > fixedPoses) upload(this.#uniforms.veldOwnPoses, jointsOf(crowd, index, fixedPoses));
    this.meshes[detail].fill(crowd.viewInstances(index));
    this.meshes[detail].visible = true;
    return this.meshes[detail];
  }

  hide() {
    this.meshes.full.visible = this.meshes.minimal.visible = false;
  }

  dispose() {
    const { veldFixedPoses, veldOwnPoses, veldPalettes } = this.#uniforms;
    for (const each of [...this.#owned, veldFixedPoses.value, veldOwnPoses.value, veldPalettes.value]) each.dispose();
    for (const mesh of Object.values(this.meshes)) mesh.removeFromParent().geometry.dispose();
  }
}
