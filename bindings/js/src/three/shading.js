// Teaches three.js's own materials to skin, colour and fade an instance.

/** Texels in a row of a texture of poses. */
export const rowTexels = 1024;

const vertexHead = /* glsl */ `
uniform highp sampler2D veldFixedPoses;
uniform highp sampler2D veldOwnPoses;
uniform sampler2D veldPalettes;
uniform ivec2 veldCounts;  // Of joints, and of fixed poses.
attribute vec4 veldJoints;
attribute vec4 veldWeights;
attribute vec2 veldPaint;  // Shade and tint.
attribute vec4 veldPlace;  // With the scale.
attribute vec4 veldTurn;
attribute vec4 veldLook;   // Pose, palette, and the range of dither values.
varying vec4 vVeldColour;  // With how much it glows.
flat varying vec2 vVeldDither;

vec3 veldTurned(vec4 turn, vec3 way) {
  return way + 2.0 * cross(turn.xyz, cross(turn.xyz, way) + turn.w * way);
}

vec4 veldTexel(int pose, int texel) {
  bool own = pose >= veldCounts.y;
  int index = (own ? pose - veldCounts.y : pose) * veldCounts.x * 2 + texel;
  ivec2 at = ivec2(index % ${rowTexels}, index / ${rowTexels});
  return own ? texelFetch(veldOwnPoses, at, 0) : texelFetch(veldFixedPoses, at, 0);
}

void main() {
  vec3 veldPosition = vec3(0.0);
  vec3 veldNormal = vec3(0.0);
  for (int i = 0; i < 4; ++i) {
    if (veldWeights[i] == 0.0) continue;
    vec4 turn = veldTexel(int(veldLook.x), 2 * int(veldJoints[i]));
    vec4 place = veldTexel(int(veldLook.x), 2 * int(veldJoints[i]) + 1);
    veldPosition += veldWeights[i] * (place.xyz + veldTurned(turn, position * place.w));
    veldNormal += veldWeights[i] * veldTurned(turn, normal);
  }
  veldPosition = veldPlace.xyz + veldTurned(veldTurn, veldPosition * veldPlace.w);
  veldNormal = veldTurned(veldTurn, veldNormal);
  vVeldColour = texelFetch(veldPalettes, ivec2(veldPaint.y, veldLook.y), 0) * vec4(vec3(veldPaint.x), 1.0);
  vVeldDither = veldLook.zw;
`;

const fragmentHead = /* glsl */ `
varying vec4 vVeldColour;
flat varying vec2 vVeldDither;

void main() {
  // Interleaved gradient noise.
  float veldDither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  if (veldDither < vVeldDither.x || veldDither >= vVeldDither.y) discard;
`;

/** @template {import("three").Material} T @param {T} material @param {Record<string, import("three").IUniform>} uniforms */
export function skinned(material, uniforms) {
  /** @param {string} chunk @param {string} code @returns {[string, string]} */
  const after = (chunk, code) => [`#include <${chunk}>`, `#include <${chunk}>\n${code}`];
  const own = material.onBeforeCompile.bind(material);
  const key = `veld ${material.customProgramCacheKey()}`;
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader, renderer) => {
    own(shader, renderer);
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader.replace("void main() {", vertexHead)
      .replace(...after("beginnormal_vertex", "objectNormal = veldNormal;"))
      .replace(...after("begin_vertex", "transformed = veldPosition;"));
    shader.fragmentShader = shader.fragmentShader.replace(/void main ?\(\) \{/, fragmentHead)
      .replace(...after("color_fragment", "diffuseColor.rgb *= vVeldColour.rgb;"))
      .replace(...after("emissivemap_fragment", "totalEmissiveRadiance += vVeldColour.rgb * vVeldColour.a;"));
  };
  return material;
}
