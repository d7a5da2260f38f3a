// The renderer, the sky and the light of the hour.
import * as THREE from "three";

const sky = { night: new THREE.Color("#101a30"), dusk: new THREE.Color("#e8a878"), day: new THREE.Color("#b4d4ee") };
const light = { moon: new THREE.Color("#93a9dc"), low: new THREE.Color("#ffb878"), high: new THREE.Color("#fff6e4") };
const shadowTexels = 2048;

export class Stage {
  scene = new THREE.Scene();
  camera = new THREE.PerspectiveCamera(50, 1, 0.2, 3000);
  #haze = new THREE.Fog(0, 120, 700);
  #sun = new THREE.DirectionalLight();
  #skylight = new THREE.HemisphereLight("#dfeaff", "#8a7f5c");

  /** @param {HTMLCanvasElement} canvas @param {WebGL2RenderingContext} context */
  constructor(canvas, context) {
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    this.renderer.shadowMap.enabled = true;
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(shadowTexels);
    this.#sun.shadow.bias = -0.0004;
    this.scene.add(this.#sun, this.#sun.target, this.#skylight);
    this.scene.fog = this.#haze;
    this.scene.background = this.#haze.color;
    new ResizeObserver(() => this.#fit(canvas)).observe(canvas);
  }

  /** @param {HTMLCanvasElement} canvas */
  #fit({ clientWidth: width, clientHeight: height }) {
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / Math.max(height, 1);
    this.camera.fov = this.camera.aspect < 1 ? 65 : 50;
    this.camera.updateProjectionMatrix();
  }

  /** Shadows are cast around `focus`. @param {number} hour @param {THREE.Vector3} focus */
  draw(hour, focus) {
    const angle = ((hour - 6) / 12) * Math.PI;
    const height = Math.sin(angle);
    const day = THREE.MathUtils.smoothstep(height, -0.2, 0.1);
    const noon = THREE.MathUtils.smoothstep(height, 0, 0.25);
    this.#haze.color.lerpColors(sky.night, sky.dusk, day).lerp(sky.day, noon);
    this.#sun.color.lerpColors(light.moon, light.low, day).lerp(light.high, noon);
    this.#sun.intensity = 0.7 + 1.7 * day;
    this.#skylight.intensity = 0.45 + 0.85 * day;

    const reach = 2 ** Math.ceil(Math.log2(Math.max(1.5 * this.camera.position.distanceTo(focus), 24)));
    const texel = (2 * reach) / shadowTexels;
    // In whole steps, so that the shadows' edges do not crawl.
    this.#sun.target.position.copy(focus).divideScalar(4).round().multiplyScalar(4);
    this.#sun.position.set(Math.cos(angle), 0.25 + Math.abs(height), 0.45).setLength(2 * reach).add(this.#sun.target.position);
    Object.assign(this.#sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach }).updateProjectionMatrix();
    this.#sun.shadow.normalBias = 1.5 * texel;
    this.renderer.render(this.scene, this.camera);
  }
}
