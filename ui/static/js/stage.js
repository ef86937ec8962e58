// The lit scene and its camera. It is drawn only when something has changed.

import * as THREE from "../vendor/three.js";
import { call, request } from "./api.js";
import { $, $$, attempt, colour, toast } from "./dom.js";
import { Figure, decoded, pointAt } from "./figure.js";
import { discard, floor, trailOf } from "./floor.js";
import { middleOf, shotOf } from "./framing.js";
import { placeNames, setNames } from "./names.js";
import { Prop } from "./props.js";
import { here, on, state } from "./state.js";

const VIEWS = { orbit: [2.7, 0.7, 3.4], front: [0, 0.2, 4.4], side: [4.4, 0.2, 0], top: [0, 8, -0.01] };
// A scene is seen from higher up, so that its floor shows, and more from the side, since most ways lead forward.
const SCENE_VIEWS = { ...VIEWS, orbit: [3.6, 1.5, 2.2], front: [0, 0.8, 4.4], side: [4.4, 0.6, 0] };
const FRAMED_M = 1.8;
// The floor is drawn on from at least this far away, and at most this angle from straight above.
const [OVERLOOK_M, OVERLOOK_RAD] = [15, 0.7];
// The camera rises by this share of the pelvis's rise. A close view is this high, and on a stage that is narrower than
// this, the chips along its top reach over the figure.
const [RISES, VIEWED_M, NARROW_PX, CHIPS_PX] = [0.42, 2.36, 600, 36];
const SUN = new THREE.Vector3(1.6, 4, 2.4);
const shows = { follow: true, prints: true, bones: false, ghost: false };
export const scene = new THREE.Scene();
export const camera = new THREE.PerspectiveCamera(30, 1, 0.1, 120);
const sun = new THREE.DirectionalLight(0xfff4e6, 2.4);
const ground = floor();
const pelvis = new THREE.Vector3(0, 0.93, 0);
let renderer, controls, ghost, ghostClip, trails, standing, shot;
// `bodies` are kept from take to take. `cast` is who is on the stage, each with a clip and a pelvis.
let [bodies, cast] = [[], []];
export let props = [];
let stale = true;
// The chosen view, and whether the user has moved the camera since.
let [view, moved] = ["orbit", false];
// How many times taller than the views allow for the body is. A rig is matched by its legs, so a large head adds to that.
let size = 1;
// From the head's joint to the top of the body.
let crown = 0;
// While the camera overlooks the floor, the way from its target to where it goes back.
let lowered = null;

// `posed` is told of the first figure each time that it has been posed, and may pose it further.
export const posing = { posed: null };
const faceAhead = new THREE.Vector3();

export const redraw = () => (stale = true);
const distance = () => camera.position.distanceTo(controls.target);

// A scene that fits is held still. The nearer the user comes, the more the camera goes with the figures.
function aim() {
  const figures = new THREE.Vector3(pelvis.x, 0.94 * size + shot.headroom / 2 + RISES * (pelvis.y - 0.93), pelvis.z);
  if (!shot.centre) return figures;
  const nearer = (shot.distance - distance()) / Math.max(shot.distance - shot.close, 1);
  return shot.centre.clone().lerp(figures, Math.min(Math.max(nearer, 0), 1));
}

function follow(share) {
  const way = aim().sub(controls.target);
  if (way.length() < 0.002) return;
  way.multiplyScalar(way.length() > 2.5 ? 1 : share);
  controls.target.add(way);
  camera.position.add(way);
  redraw();
}

function findFigures() {
  for (const each of cast) pointAt(each.clip, each.clip.pelvis, state.time, each.pelvis);
  if (cast.length) pelvis.copy(middleOf(cast.map((each) => each.pelvis)));
}

export function draw(seconds) {
  if (!renderer || !cast.length) return;
  findFigures();
  if (shows.follow) follow(1 - Math.exp(-7 * seconds));
  if (!stale) return;
  for (const { body, clip } of cast) {
    body.showBones(shows.bones);
    body.pose(clip, state.time);
  }
  ghost.group.visible = shows.ghost && !!ghostClip;
  if (ghost.group.visible) ghost.pose(ghostClip, state.time);
  if (trails) trails.visible = shows.prints;
  const lit = shot.centre ?? pelvis;
  ground.group.position.set(Math.round(lit.x), 0, Math.round(lit.z));
  sun.target.position.copy(lit);
  sun.position.copy(lit).addScaledVector(SUN, shot.radius / FRAMED_M);
  controls.update();
  camera.updateMatrixWorld();
  posing.posed?.(cast[0], faceAhead);
  for (const prop of props) prop.pose(state.time);
  const fading = props.filter((prop) => prop.reveal(camera.position, cast, seconds));
  renderer.render(scene, camera);
  placeNames(camera);
  const faded = props.filter((prop) => prop.hides).length;
  Object.assign(renderer.domElement.dataset, { take: state.view?.take ?? "", time: state.time.toFixed(2), faded });
  stale = fading.length > 0;
}

export async function loadBody() {
  const [file, idle] = await Promise.all([request("GET", "/body.glb"), call("GET", "/actions/view?name=pause")]);
  const bytes = await file.arrayBuffer();
  const veil = new THREE.MeshLambertMaterial({ color: 0xa78bfa, transparent: true, opacity: 0.4 });
  const [figure, veiled] = await Promise.all([Figure.load(bytes), Figure.load(bytes, veil)]);
  for (const each of [...bodies, ghost]) [each?.group, each?.sticks].forEach(discard);
  [bodies, ghost, standing] = [[figure], veiled, decoded(idle.clip)];
  ghost.sticks.visible = false;
  scene.add(ghost.group);
  figure.pose(standing, 0);
  const { height } = figure;
  size = Math.max(height / FRAMED_M, 1);
  crown = height - figure.nodes[standing.joints.head].getWorldPosition(new THREE.Vector3()).y;
  faceAhead.set(0, 0, 1).applyQuaternion(figure.nodes[standing.joints.head].getWorldQuaternion(new THREE.Quaternion()).invert());
  if (renderer) load(null);
}

// How much more a close view must show above the figure, for the top of a jump to stay clear of the edge and the chips.
function headroomIn({ width, height }) {
  if (state.view?.scene) return 0;
  const highest = cast[0]?.clip.pelvis.reduce((top, value, at) => (at % 3 === 1 ? Math.max(top, value) : top), 0) ?? 0;
  const chips = width < NARROW_PX ? (VIEWED_M * size * CHIPS_PX) / Math.max(height - CHIPS_PX, 100) : 0;
  return (1 - RISES) * Math.min(Math.max(highest - 1, 0), 1) + chips;
}

// Fits the camera, the shadows and the fog to what is on the stage. The user's own angle and zoom are kept.
function frame() {
  if (lowered) camera.position.copy(controls.target).add(lowered);
  const lens = { fov: camera.fov, width: renderer.domElement.clientWidth || 1, height: renderer.domElement.clientHeight || 1 };
  const headroom = headroomIn(lens);
  const chosen = new THREE.Vector3(...(state.view?.scene ? SCENE_VIEWS : VIEWS)[view]).multiplyScalar(size + headroom / VIEWED_M);
  const [way, zoom] = moved ? [camera.position.clone().sub(controls.target), distance() / shot.distance] : [chosen, 1];
  const close = { distance: chosen.length(), close: chosen.length(), radius: FRAMED_M * size, size, headroom };
  const wasStill = shot?.centre;
  shot = state.view?.scene && cast.length ? shotOf(cast, props, way, lens, close) : close;
  way.setLength(zoom * shot.distance);
  if (lowered) {
    lowered.copy(way);
    const { radius, phi, theta } = new THREE.Spherical().setFromVector3(way);
    way.setFromSphericalCoords(Math.max(radius, 1.3 * shot.distance, OVERLOOK_M), Math.min(phi, OVERLOOK_RAD), theta);
  }
  camera.position.copy(controls.target).add(way);
  findFigures();
  if (shows.follow && (shot.centre || wasStill || lowered)) follow(1);
  [controls.maxDistance, camera.far] = [Math.max(14 * size, 2 * shot.distance, lowered ? 3 * OVERLOOK_M : 0), 120 * size];
  camera.updateProjectionMatrix();
  const { radius } = shot;
  Object.assign(sun.shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius, far: 5 * radius }).updateProjectionMatrix();
  const texels = radius > 3 * size ? 2048 : 1024;
  if (texels !== sun.shadow.mapSize.x) {
    sun.shadow.dispose();
    Object.assign(sun.shadow, { map: null }).mapSize.set(texels, texels);
  }
  paint();
}

// Lifts the camera to show the floor about the figure, or puts it back.
export function overlook(wanted) {
  if (!renderer) return;
  if (lowered) camera.position.copy(controls.target).add(lowered);
  lowered = wanted ? camera.position.clone().sub(controls.target) : null;
  frame();
}

async function loadGhost() {
  const shown = state.view;
  if (!shows.ghost || ghostClip || !shown?.parent) return;
  const earlier = await call("GET", `${here()}/turns/${shown.parent}/view`);
  if (shown === state.view) ghostClip = decoded(earlier.clip);
  redraw();
}

function load(shown) {
  if (!bodies.length) return;
  discard(trails);
  for (const prop of props) prop.discard();
  for (const { group, sticks } of bodies) scene.remove(group, sticks);
  const figures = shown ? [shown, ...shown.others] : [{ footprints: [] }];
  const tintOf = (who) => (who ? shown.scene.figures[who].tint : colour("accent"));
  cast = figures.map(({ clip, footprints }, who) => ({
    body: (bodies[who] ??= bodies[0].twin(tintOf(who))),
    clip: clip ? decoded(clip) : standing,
    footprints,
    pelvis: new THREE.Vector3(),
  }));
  props = shown?.scene?.props.map((prop) => new Prop(prop, shown.clip)) ?? [];
  trails = shown && new THREE.Group().add(...cast.map((each, who) => trailOf(each, who, tintOf(who))));
  scene.add(...cast.flatMap(({ body }) => [body.group, body.sticks]), ...props.map((prop) => prop.group), ...(trails ? [trails] : []));
  setNames(cast.length > 1 ? shown.scene.figures : [], cast, props, crown);
  ghostClip = null;
  frame();
}

function paint() {
  const clear = lowered ? controls.maxDistance : state.view?.scene ? shot.distance + shot.radius : 6 * size;
  scene.background = new THREE.Color(colour("sky"));
  scene.fog = new THREE.Fog(colour("sky"), clear, clear + 9 * size);
  ground.grid.material.color.set(colour("tile"));
  redraw();
}

function look(name) {
  [view, moved] = [name, false];
  for (const each of $$("[data-view]")) each.ariaPressed = each.dataset.view === name;
  frame();
}

export function setUpStage() {
  const canvas = $("#scene canvas");
  try {
    renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  } catch {
    $("#draw").disabled = true;
    return toast("This browser has no WebGL, so the figure cannot be shown. The plan and the exports still work.");
  }
  renderer.shadowMap.enabled = sun.castShadow = true;
  renderer.toneMapping = THREE.NeutralToneMapping;
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  Object.assign(sun.shadow, { radius: 3, normalBias: 0.025 });
  const rim = new THREE.DirectionalLight(0xdbeafe, 1.3);
  rim.position.set(-3, 2, -2.5);
  scene.add(new THREE.HemisphereLight(0xffffff, 0x9a948a, 1.5), sun, sun.target, rim, ground.group);

  controls = Object.assign(new THREE.OrbitControls(camera, canvas), { minDistance: 1.2, maxPolarAngle: 1.6 });
  controls.target.copy(pelvis);
  controls.addEventListener("change", redraw);
  controls.addEventListener("start", () => (moved = true));
  new ResizeObserver(() => {
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    frame();
  }).observe(canvas);
  for (const each of $$("[data-view]")) each.onclick = () => look(each.dataset.view);
  for (const each of $$("[data-show]")) {
    each.onclick = () => {
      each.ariaPressed = shows[each.dataset.show] = !shows[each.dataset.show];
      attempt(loadGhost);
      redraw();
    };
  }
  look("orbit");
  on("theme", paint);
  on("view", () => {
    load(state.view);
    attempt(loadGhost);
  });
  on("time", redraw);
}
