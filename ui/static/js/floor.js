// The floor, and the footprints and the path on it.

import * as THREE from "../vendor/three.js";
import { colour } from "./dom.js";

const TILES = 88;
// Kept from take to take, because a new material compiles its shader again.
const INK = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.5, depthWrite: false });
const LINES = [];

export function floor() {
  const shadow = new THREE.Mesh(new THREE.PlaneGeometry(TILES / 2, TILES / 2), new THREE.ShadowMaterial({ opacity: 0.22, depthWrite: false }));
  shadow.rotation.x = -Math.PI / 2;
  shadow.receiveShadow = true;
  const tile = new THREE.PlaneGeometry(0.5, 0.5).rotateX(-Math.PI / 2);
  const grid = new THREE.InstancedMesh(tile, new THREE.MeshBasicMaterial({ depthWrite: false, toneMapped: false }), TILES ** 2 / 2);
  for (let index = 0; index < grid.count; index++) {
    const row = Math.floor((2 * index) / TILES);
    const column = ((2 * index) % TILES) + (row % 2);
    grid.setMatrixAt(index, new THREE.Matrix4().setPosition((column + 0.5 - TILES / 2) / 2, 0, (row + 0.5 - TILES / 2) / 2));
  }
  grid.renderOrder = -1;
  return { group: new THREE.Group().add(shadow, grid), grid };
}

export function trailOf({ footprints, clip }, who, ink) {
  const sole = new THREE.CircleGeometry(1, 14).scale(0.045, 0.12, 1).rotateX(-Math.PI / 2);
  const prints = new THREE.InstancedMesh(sole, INK, footprints.length);
  const sides = ["left", "right"].map((side) => new THREE.Color(colour(side)));
  footprints.forEach(([side, , x, z, heading], index) => {
    prints.setMatrixAt(index, new THREE.Matrix4().makeRotationY(heading).setPosition(x, 0.002, z));
    prints.setColorAt(index, sides[side]);
  });
  const points = new THREE.Float32BufferAttribute(clip.pelvis.map((value, at) => (at % 3 === 1 ? 0.004 : value)), 3);
  (LINES[who] ??= new THREE.LineBasicMaterial()).color.set(ink);
  return new THREE.Group().add(prints, new THREE.Line(new THREE.BufferGeometry().setAttribute("position", points), LINES[who]));
}

export function discard(group) {
  group?.removeFromParent();
  group?.traverse((part) => [part.geometry, part.isInstancedMesh && part].forEach((held) => held && held.dispose()));
}
