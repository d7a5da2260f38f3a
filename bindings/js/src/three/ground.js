// A scene's meshes as the ground of a map.
import * as THREE from "three";

import { VeldError } from "../errors.js";

/** @import { Level, Veld, VeldMap } from "../index.js" */
/** @typedef {{heights: ArrayLike<number>, columns: number}} Heights Metres, row by row, stretched over the map. */

/** @param {Level} level @param {THREE.BufferGeometry} geometry @param {THREE.Matrix4} matrix */
function addGeometry(level, geometry, matrix) {
  const positions = geometry.getAttribute("position");
  const points = new Float64Array(3 * positions.count);
  const point = new THREE.Vector3();
  for (let index = 0; index < positions.count; ++index) point.fromBufferAttribute(positions, index).applyMatrix4(matrix).toArray(points, 3 * index);
  const corners = Uint32Array.from(geometry.index?.array ?? Array(positions.count).keys());
  // A mirror turns each triangle over.
  level.addMesh(points, matrix.determinant() < 0 ? corners.reverse() : corners);
}

/** @param {Level} level @param {THREE.Object3D} root */
function addMeshes(level, root) {
  root.updateWorldMatrix(true, true);
  const matrix = new THREE.Matrix4();
  root.traverse((object) => {
    const mesh = /** @type {THREE.InstancedMesh} */ (object);
    if (!mesh.isMesh) return;
    if (!mesh.isInstancedMesh) return addGeometry(level, mesh.geometry, mesh.matrixWorld);
    for (let index = 0; index < mesh.count; ++index) {
      mesh.getMatrixAt(index, matrix);
      addGeometry(level, mesh.geometry, matrix.premultiply(mesh.matrixWorld));
    }
  });
}

/**
 * Gives a map its ground. Of the meshes under an object, Veld works out which are the land and which stand on it.
 * @param {Veld} veld @param {VeldMap} map @param {THREE.Object3D | Heights} ground
 */
export function setGround(veld, map, ground) {
  if ("heights" in ground) {
    const rows = ground.heights.length / ground.columns;
    if (!Number.isInteger(rows)) throw new VeldError("bad_input", `ground.heights: expected whole rows of ${ground.columns}, but found ${ground.heights.length}`);
    return map.setHeights(ground.heights, ground.columns, rows);
  }
  const level = veld.createLevel();
  try {
    addMeshes(level, ground);
    level.survey();
    map.setLevel(level);
  } finally {
    level.dispose();
  }
}
