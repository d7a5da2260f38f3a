// Deer on a mesh of the scene's own, with shadows.
import * as THREE from "three";
import { loadVeld } from "veld";
import { Wildlife } from "veld/three";

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight);
camera.position.set(0, 5, 14);
camera.lookAt(0, 2, 0);

const ground = new THREE.Mesh(new THREE.BoxGeometry(80, 4, 80), new THREE.MeshLambertMaterial({ color: "olivedrab" }));
const sun = new THREE.DirectionalLight("white", 2.5);
sun.position.set(16, 12, 6);
Object.assign(sun.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20 });
ground.receiveShadow = sun.castShadow = true;

const map = { origin: [-40, -40], size: [80, 80], animals: [{ species: "deer", x: 0, z: 0, count: 8 }] };
const wildlife = new Wildlife(await loadVeld(), map, { ground });
const scene = new THREE.Scene().add(ground, sun, new THREE.AmbientLight(), wildlife);
scene.background = new THREE.Color("skyblue");

let last = 0;
renderer.setAnimationLoop((time) => {
  wildlife.update((time - last) / 1000, camera);
  renderer.render(scene, camera);
  last = time;
});
