// Trees, rocks, walls and buildings, as a few instanced shapes.
import * as THREE from "three";

/** @import { Feature, Vec2, VeldMap } from "veld" */
/** @typedef {"trunk" | "crown" | "flatCrown" | "rock" | "wall" | "gate" | "house" | "roof"} Shape */
/** @typedef {(shape: Shape, at: Vec2, rise: number, size: number[], yaw?: number) => void} Place */

const treeSpacing = 7;

/** Each is a metre across, and stands on its origin. @returns {Record<Shape, [THREE.BufferGeometry, string]>} */
const shapes = () => ({
  trunk: [new THREE.CylinderGeometry(0.35, 0.5, 1, 6), "#6b4f35"],
  crown: [new THREE.IcosahedronGeometry(0.5, 1), "#4c7a38"],
  flatCrown: [new THREE.CylinderGeometry(0.3, 0.5, 1, 8), "#6f8a3c"],
  rock: [new THREE.DodecahedronGeometry(0.6), "#8d887c"],
  wall: [new THREE.BoxGeometry(), "#a39d8e"],
  gate: [new THREE.BoxGeometry(), "#8a6a44"],
  house: [new THREE.BoxGeometry(), "#e4d8bc"],
  roof: [new THREE.ConeGeometry(0.8, 1, 4).rotateY(Math.PI / 4), "#9a4f38"],
});

/** @param {Place} place @param {Vec2} at @param {number} height @param {boolean} dry */
function placeTree(place, at, height, dry) {
  place("trunk", at, -0.3, [0.07 * height, 0.85 * height, 0.07 * height]);
  if (dry) place("flatCrown", at, 0.78 * height, [height, 0.2 * height, height], at.x);
  else place("crown", at, 0.4 * height, [0.62 * height, 0.65 * height, 0.62 * height], at.x);
}

/** @param {Place} place @param {Feature} feature @param {boolean} dry */
function placeFeature(place, { kind, points, radii, width, height: given }, dry) {
  const height = given ?? 2;
  if (kind === "tree") placeTree(place, points[0], height, dry);
  if (kind === "rock") place("rock", points[0], -0.6 * height, [2 * radii.x, 1.6 * height, 2 * radii.z], points[0].x);
  if (kind === "wall" || kind === "gate") {
    points.slice(1).forEach((to, index) => {
      const [from, length] = [points[index], Math.hypot(to.x - points[index].x, to.z - points[index].z)];
      const pieces = Math.ceil(length / 3);
      for (let piece = 0.5; piece < pieces; ++piece) {
        const at = { x: THREE.MathUtils.lerp(from.x, to.x, piece / pieces), z: THREE.MathUtils.lerp(from.z, to.z, piece / pieces) };
        place(kind, at, -0.5, [width, height + 0.5, length / pieces + width], Math.atan2(to.x - from.x, to.z - from.z));
      }
    });
  }
  if (kind === "structure") {
    const box = new THREE.Box3().setFromPoints(points.map(({ x, z }) => new THREE.Vector3(x, 0, z)));
    const [middle, { x, z }] = [box.getCenter(new THREE.Vector3()), box.getSize(new THREE.Vector3())];
    place("house", middle, -1, [x, 1 + 0.6 * height, z]);
    place("roof", middle, 0.6 * height, [x, 0.4 * height, z]);
  }
}

/** @param {VeldMap} map @param {import("./land.js").Land} land @param {boolean} dry */
export function sceneryOf(map, land, dry) {
  /** @type {Map<Shape, THREE.Matrix4[]>} */
  const placed = new Map();
  /** @type {Place} */
  const place = (shape, at, rise, [x, y, z], yaw = 0) => {
    if (!placed.has(shape)) placed.set(shape, []);
    placed.get(shape)?.push(new THREE.Matrix4().makeRotationY(yaw).scale(new THREE.Vector3(x, y, z)).setPosition(at.x, land.surfaceAt(at).height + rise + y / 2, at.z));
  };
  for (const feature of map.features()) placeFeature(place, feature, dry);
  const { low, high } = land.bounds;
  THREE.MathUtils.seededRandom(1);
  const chance = () => THREE.MathUtils.seededRandom();
  for (let x = low.x; x < high.x; x += treeSpacing) {
    for (let z = low.z; z < high.z; z += treeSpacing) {
      const at = { x: x + treeSpacing * chance(), z: z + treeSpacing * chance() };
      const { forest, waterDepth } = land.surfaceAt(at);
      if (forest && waterDepth === 0) placeTree(place, at, 6 + 4 * chance(), dry);
    }
  }
  const all = shapes();
  return [...placed].map(([shape, matrices]) => {
    const mesh = new THREE.InstancedMesh(all[shape][0], new THREE.MeshLambertMaterial({ color: all[shape][1], flatShading: true }), matrices.length);
    matrices.forEach((matrix, index) => mesh.setMatrixAt(index, matrix));
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  });
}
