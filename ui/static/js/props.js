// A rigid part of a thing on the stage. It turns see-through while it hides a figure.

import * as THREE from "../vendor/three.js";
import { between, heldKeys, turnBetween, unpacked } from "./figure.js";

const SHAPES = {
  box: new THREE.BoxGeometry(1, 1, 1),
  cylinder: new THREE.CylinderGeometry(0.5, 0.5, 1, 28),
  ball: new THREE.SphereGeometry(0.5, 24, 16),
};
// A solid may hide a figure if it reaches above the waist.
const WAIST_M = 1.05;
// The points of a figure that must be seen: across the view from its pelvis, and up.
const SEEN = [[0, 0], [0, 0.65], [-0.2, 0.35], [0.2, 0.35]];
const RESTS_M = 0.02;
const [FAINT, FADE_S] = [0.22, 0.15];
const [ray, point, hit] = [new THREE.Ray(), new THREE.Vector3(), new THREE.Vector3()];

export class Prop {
  hides = false;
  bounds = new THREE.Box3();
  // How far it has been dragged.
  shift = new THREE.Vector3();
  #solids = [];
  #screens = [];

  // `clip` has the take's rate and length.
  constructor({ name, thing, rest, goesWith, colour, screens, solids, keys, places, turns }, clip) {
    Object.assign(this, { name, thing, rest, goesWith, clip, places: unpacked(places, Float32Array), turns: unpacked(turns, Int16Array) });
    this.held = heldKeys(keys, keys.length > 1 ? clip.frames : 0);
    this.material = new THREE.MeshLambertMaterial({ color: colour, transparent: true, fog: false });
    this.group = new THREE.Group();
    for (const [shape, centre, size] of solids) {
      const mesh = new THREE.Mesh(SHAPES[shape], this.material);
      const box = new THREE.Box3().setFromCenterAndSize(mesh.position.fromArray(centre), mesh.scale.fromArray(size));
      this.group.add(Object.assign(mesh, { castShadow: this.places[1] + box.max.y > 0.02 || keys.length > 1, receiveShadow: true }));
      this.bounds.union(box);
      this.#solids.push(box);
      if (screens && this.places[1] + box.max.y > WAIST_M) this.#screens.push(box);
    }
    this.pose(0);
  }

  pose(time) {
    const [from, to, share] = between(this.clip, time);
    const [a, b] = [this.held[from] ?? 0, this.held[to] ?? 0];
    this.group.position.fromArray(this.places, 3 * a).lerp(point.fromArray(this.places, 3 * b), share).add(this.shift);
    turnBetween(this.turns, a, b, share, this.group.quaternion);
    this.group.updateMatrixWorld();
  }

  // Of its bounds, in the world, as it is posed now.
  get corners() {
    const { min, max } = this.bounds;
    return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => this.group.localToWorld(new THREE.Vector3(x, y, z)))));
  }

  // A thing is dragged from where it was set out, and not while or after a figure moves it.
  get movable() {
    return !!this.thing && (!this.rest || point.fromArray(this.rest).add(this.shift).distanceTo(this.group.position) < RESTS_M);
  }

  // Where a ray first meets it. `margin` widens it by so much for each metre along the ray.
  hit(from, margin) {
    ray.copy(from).applyMatrix4(this.group.matrixWorld.clone().invert());
    const boxes = this.#solids.map((box) => box.clone().expandByScalar(margin * box.distanceToPoint(ray.origin)));
    const points = boxes.map((box) => !box.containsPoint(ray.origin) && ray.intersectBox(box, new THREE.Vector3())).filter(Boolean);
    const [nearest] = points.sort((a, b) => a.distanceTo(ray.origin) - b.distanceTo(ray.origin));
    return nearest && this.group.localToWorld(nearest);
  }

  #covers(eye, pelvis) {
    const across = new THREE.Vector3(eye.z - pelvis.z, 0, pelvis.x - eye.x).normalize();
    this.group.worldToLocal(ray.origin.copy(eye));
    return SEEN.some(([aside, up]) => {
      this.group.worldToLocal(point.copy(pelvis).addScaledVector(across, aside).setY(pelvis.y + up));
      ray.lookAt(point);
      return this.#screens.some((box) => box.containsPoint(ray.origin) || (ray.intersectBox(box, hit) && hit.distanceTo(ray.origin) < point.distanceTo(ray.origin)));
    });
  }

  // Returns whether it is still fading in or out.
  reveal(eye, cast, seconds) {
    this.hides = this.#screens.length > 0 && cast.some(({ pelvis }) => this.#covers(eye, pelvis));
    const opacity = Math.min(Math.max(this.material.opacity + ((this.hides ? -1 : 1) * seconds) / FADE_S, FAINT), 1);
    Object.assign(this.material, { opacity, depthWrite: opacity === 1 });
    // What is see-through is drawn last, so that whatever is behind it shows.
    this.group.renderOrder = opacity === 1 ? 0 : 1;
    return opacity !== (this.hides ? FAINT : 1);
  }

  discard() {
    this.group.removeFromParent();
    this.material.dispose();
  }
}
