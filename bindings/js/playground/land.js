// A world's ground and water as meshes.
import * as THREE from "three";

import { sceneryOf } from "./scenery.js";

/** @import { Surface, VeldMap, World } from "veld" */

const mostCells = 220;
const colours = Object.fromEntries(Object.entries({
  lush: "#7fa050", dry: "#c2b266", forest: "#587a3e", road: "#b59b70", bridge: "#8a6a44", bed: "#b3a476", rock: "#8d887c", water: "#4b8fae",
}).map(([name, colour]) => [name, new THREE.Color(colour)]));

/** @param {THREE.Color} grass @param {Surface} surface @param {THREE.Vector3} at @param {number} upright */
function colourOf(grass, surface, { x, z }, upright) {
  const patches = Math.sin(0.13 * x + 2 * Math.sin(0.09 * z)) * Math.sin(0.17 * z + 2 * Math.sin(0.07 * x));
  const kind = surface.bridge ? "bridge" : surface.waterDepth > 0 ? "bed" : surface.road ? "road" : surface.forest ? "forest" : "";
  return (colours[kind] ?? grass).clone().lerp(colours.rock, 1 - THREE.MathUtils.smoothstep(upright, 0.6, 0.8)).multiplyScalar(1 + 0.1 * patches);
}

/** Over each cell that has water at a corner. The bank hides its edge. @param {THREE.Vector3[]} points @param {Surface[]} surfaces @param {ArrayLike<number>} triangles */
function waterOver(points, surfaces, triangles) {
  const corners = [];
  for (let first = 0; first < triangles.length; first += 3) {
    const three = [triangles[first], triangles[first + 1], triangles[first + 2]];
    const wet = three.map((index) => surfaces[index]).find(({ waterDepth }) => waterDepth > 0);
    if (wet) corners.push(...three.map((index) => points[index].clone().setY(wet.height + wet.waterDepth)));
  }
  const geometry = new THREE.BufferGeometry().setFromPoints(corners);
  geometry.computeVertexNormals();
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color: colours.water, transparent: true, opacity: 0.72 }));
}

export class Land extends THREE.Group {
  /** @param {VeldMap} map @param {World} world @param {boolean} dry */
  constructor(map, world, dry) {
    super();
    this.world = world;
    const { low, high } = (this.bounds = world.info().bounds);
    const cell = Math.max((high.x - low.x) / mostCells, (high.z - low.z) / mostCells, 0.75);
    // One more cell all round, which is drawn out to the horizon.
    const [columns, rows] = [high.x - low.x, high.z - low.z].map((side) => Math.ceil(side / cell) + 2);
    const geometry = new THREE.PlaneGeometry(1, 1, columns, rows);
    /** @param {number} index @param {number} count @param {number} from @param {number} to */
    const along = (index, count, from, to) => (index === 0 ? from - 3000 : index === count ? to + 3000 : THREE.MathUtils.lerp(from, to, (index - 1) / (count - 2)));
    const points = Array.from({ length: (columns + 1) * (rows + 1) }, (_, index) =>
      new THREE.Vector3(along(index % (columns + 1), columns, low.x, high.x), 0, along(Math.floor(index / (columns + 1)), rows, low.z, high.z)));
    const surfaces = points.map((point) => this.surfaceAt(point));
    points.forEach((point, index) => point.setY(surfaces[index].height));
    geometry.setFromPoints(points).computeVertexNormals();
    const normals = geometry.getAttribute("normal");
    const painted = points.flatMap((point, index) => colourOf(dry ? colours.dry : colours.lush, surfaces[index], point, normals.getY(index)).toArray());
    geometry.setAttribute("color", new THREE.Float32BufferAttribute(painted, 3));
    this.ground = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ vertexColors: true }));
    this.ground.receiveShadow = true;
    this.add(this.ground, waterOver(points, surfaces, geometry.index?.array ?? []), ...sceneryOf(map, this, dry));
  }

  /** Beyond the map, that of its edge. @param {{x: number, z: number}} point */
  surfaceAt({ x, z }) {
    const { low, high } = this.bounds;
    return this.world.surface({ x: THREE.MathUtils.clamp(x, low.x, high.x - 0.01), y: 0, z: THREE.MathUtils.clamp(z, low.z, high.z - 0.01) });
  }

  dispose() {
    for (const mesh of /** @type {THREE.Mesh<THREE.BufferGeometry, THREE.Material>[]} */ (this.children)) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
    this.removeFromParent();
  }
}
