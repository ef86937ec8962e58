// A skinned body that can be posed from a clip.

import * as THREE from "../vendor/three.js";

export function unpacked(text, Kind) {
  const bytes = atob(text);
  const buffer = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) buffer[at] = bytes.charCodeAt(at);
  return new Kind(buffer.buffer);
}

// The key that each frame shows, of something that is keyed only where it moves.
export function heldKeys(keys, frames) {
  const held = new Uint32Array(frames);
  keys.forEach((frame, key) => held.fill(key, frame, keys[key + 1]));
  return held;
}

export const decoded = (clip) => ({
  ...clip,
  turns: unpacked(clip.turns, Int16Array),
  shifts: unpacked(clip.shifts, Float32Array),
  pelvis: unpacked(clip.pelvis, Float32Array),
  fingers: { nodes: clip.fingers.nodes, held: heldKeys(clip.fingers.keys, clip.frames), turns: unpacked(clip.fingers.turns, Int16Array) },
});

const [turn, place, UP] = [new THREE.Quaternion(), new THREE.Vector3(), new THREE.Vector3(0, 1, 0)];

export function between(clip, time) {
  const at = Math.min(Math.max(time * clip.fps, 0), clip.frames - 1);
  return [Math.floor(at), Math.ceil(at), at % 1];
}

export function pointAt(clip, points, time, into) {
  const [a, b, share] = between(clip, time);
  return into.fromArray(points, 3 * a).lerp(place.fromArray(points, 3 * b), share);
}

export function turnBetween(turns, a, b, share, into) {
  into.fromArray(turns, 4 * a).normalize().slerp(turn.fromArray(turns, 4 * b).normalize(), share);
}

function descendants(object) {
  const found = [];
  object.traverse((part) => found.push(part));
  return found;
}

export class Figure {
  static async load(bytes, material) {
    const loader = new THREE.GLTFLoader();
    loader.manager.setURLModifier((url) => (/^(blob|data):/.test(url) ? url : "data:,"));
    const gltf = await loader.parseAsync(bytes, "");
    return new Figure(gltf.scene, await gltf.parser.getDependencies("node"), material);
  }

  constructor(scene, nodes, material) {
    Object.assign(this, { nodes, group: new THREE.Group().add(scene), meshes: [], sticks: new THREE.Group() });
    scene.traverse((part) => {
      if (!part.isMesh) return;
      Object.assign(part, { frustumCulled: false, castShadow: !material, material: material ?? part.material });
      this.meshes.push(part);
    });
  }

  // Another with the same geometry. The mannequin wears the tint as its top, and a rig is washed with it.
  twin(tint) {
    const [own] = this.group.children;
    const copy = THREE.cloneSkinned(own);
    const [parts, copies] = [own, copy].map(descendants);
    const twin = new Figure(copy, this.nodes.map((node) => copies[parts.indexOf(node)] ?? node.clone()));
    const dressed = twin.meshes.filter((mesh) => mesh.material.name === "top");
    for (const mesh of dressed.length ? dressed : twin.meshes) {
      mesh.material = mesh.material.clone();
      mesh.material.color.lerp(new THREE.Color(tint), dressed.length ? 1 : 0.8);
    }
    return twin;
  }

  pose(clip, time) {
    const [a, b, share] = between(clip, time);
    this.#turn(clip, a, b, share);
    this.#turn(clip.fingers, clip.fingers.held[a], clip.fingers.held[b], share);
    const row = 3 * clip.carriers.length;
    clip.carriers.forEach((node, index) => {
      this.nodes[node].position.fromArray(clip.shifts, row * a + 3 * index).lerp(place.fromArray(clip.shifts, row * b + 3 * index), share);
    });
    this.group.scale.setScalar(clip.frame.scale);
    this.group.quaternion.fromArray(clip.frame.turn);
    this.group.position.y = clip.frame.lift;
    if (this.sticks.visible) this.#drawBones(clip);
  }

  #turn({ nodes, turns }, a, b, share) {
    nodes.forEach((node, index) => turnBetween(turns, a * nodes.length + index, b * nodes.length + index, share, this.nodes[node].quaternion));
  }

  // Of its highest point as it is posed now.
  get height() {
    this.group.updateMatrixWorld(true);
    let top = 0;
    for (const mesh of this.meshes) {
      for (let at = 0; at < mesh.geometry.attributes.position.count; at++) top = Math.max(top, mesh.localToWorld(mesh.getVertexPosition(at, place)).y);
    }
    return top;
  }

  showBones(shown) {
    this.sticks.visible = shown;
    for (const mesh of this.meshes) mesh.visible = !shown;
  }

  #drawBones(clip) {
    this.group.updateMatrixWorld(true);
    clip.sticks.forEach(([from, to, thin, side], index) => {
      const stick = this.sticks.children[index] ?? this.#newStick(side);
      const end = this.nodes[to].getWorldPosition(new THREE.Vector3());
      const bone = end.clone().sub(this.nodes[from].getWorldPosition(place));
      stick.position.copy(end).addScaledVector(bone, -0.5);
      stick.scale.set(thin ? 0.3 : 1, bone.length(), thin ? 0.3 : 1);
      stick.quaternion.setFromUnitVectors(UP, bone.normalize());
    });
  }

  #newStick(side) {
    const color = { left: 0xe58a2f, right: 0x3b82d6 }[side] ?? 0x8b949a;
    const stick = new THREE.Mesh(new THREE.CylinderGeometry(0.011, 0.022, 1, 10), new THREE.MeshLambertMaterial({ color }));
    stick.castShadow = true;
    this.sticks.add(stick);
    return stick;
  }
}
