// Plays a GLB's or an FBX's first animation on repeat in three.js, and prints each bone's place at each step.
import { readFileSync } from "node:fs";
import { AnimationMixer, Vector3 } from "three";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const [path, step, steps] = process.argv.slice(2);
const { buffer } = new Uint8Array(readFileSync(path));
const loaded = path.endsWith(".fbx") ? new FBXLoader().parse(buffer, "") : await new GLTFLoader().parseAsync(buffer, "");
const scene = loaded.scene ?? loaded;
const mixer = new AnimationMixer(scene);
mixer.clipAction(loaded.animations[0]).play();
const places = {};
for (let at = 0; at < Number(steps); at++) {
  mixer.update(at && Number(step));
  scene.updateMatrixWorld(true);
  scene.traverse((part) => part.isBone && (places[part.name] ??= []).push(part.getWorldPosition(new Vector3()).toArray()));
}
console.log(JSON.stringify({ duration: loaded.animations[0].duration, places }));
