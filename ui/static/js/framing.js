// Where the camera stands to see a scene: still, with all of it in view, or going with the figures if it is too large.

import * as THREE from "../vendor/three.js";
import { pointAt } from "./figure.js";

const SAMPLES = 60;
// From further away than this many close views, a figure is too small to watch.
const [FURTHEST, FOLLOWING] = [4, 1.6];
// The margins leave room for the names, and for the chips along the top.
const [SIDE_PX, TOP_PX, BOTTOM_PX] = [12, 54, 22];
const [ELBOWS_M, ABOVE_PELVIS_M, TALL_M, TOGETHER_M] = [0.45, 1, 1.8, 8];

// The middle of the figures. One counts for less the further it is from the first.
export function middleOf(pelvises) {
  const middle = new THREE.Vector3();
  let total = 0;
  for (const pelvis of pelvises) {
    const weight = Math.min(Math.max(2 - (2 * pelvis.distanceTo(pelvises[0])) / TOGETHER_M, 0), 1);
    middle.addScaledVector(pelvis, weight);
    total += weight;
  }
  return middle.divideScalar(total);
}

// Points that enclose a body, which is `size` times as large as the mannequin.
function around({ x, y, z }, size) {
  const [out, top] = [ELBOWS_M * size, y + ABOVE_PELVIS_M + TALL_M * (size - 1)];
  return [0, top].flatMap((up) => [[out, 0], [-out, 0], [0, out], [0, -out]].map(([a, b]) => new THREE.Vector3(x + a, up, z + b)));
}

const most = (points, measure) => points.reduce((found, point) => Math.max(found, measure(point)), -Infinity);

// The nearest view of some points from one way: its centre and its distance.
function fitted(points, way, { fov, width, height }) {
  const box = new THREE.Box3().setFromPoints(points);
  const centre = box.getCenter(new THREE.Vector3());
  const own = points.map((point) => point.clone().sub(centre));
  const back = way.clone().normalize();
  const right = new THREE.Vector3(back.z, 0, -back.x).normalize();
  const slope = (across, margin) => (Math.tan((fov * Math.PI) / 360) * Math.max(across - 2 * margin, across / 2)) / height;
  const bounds = [
    [right, slope(width, SIDE_PX), slope(width, SIDE_PX)],
    [back.clone().cross(right), slope(height, TOP_PX), slope(height, BOTTOM_PX)],
  ].map(([axis, ...slopes]) => {
    const [high, low] = slopes.map((each, side) => most(own, (point) => (side ? -1 : 1) * point.dot(axis) + each * point.dot(back)));
    return { axis, high, low, slopes };
  });
  const distance = most(bounds, ({ high, low, slopes }) => (high + low) / (slopes[0] + slopes[1]));
  for (const { axis, high, low, slopes } of bounds) centre.addScaledVector(axis, (high - low - distance * (slopes[0] - slopes[1])) / 2);
  return { centre, distance, radius: most(points, (point) => point.distanceTo(centre)) + 0.5 };
}

// `close` is the shot of one figure. A shot has a `centre` only if it is still, and its shadows reach to its `radius`.
export function shotOf(cast, props, way, lens, close) {
  const { frames, fps } = cast[0].clip;
  const times = Array.from({ length: SAMPLES + 1 }, (_, at) => (at * frames) / fps / SAMPLES);
  const moments = times.map((time) => cast.map(({ clip }) => pointAt(clip, clip.pelvis, time, new THREE.Vector3())));
  const corners = props.flatMap((prop) => (prop.held.length ? times : [0]).flatMap((time) => (prop.pose(time), prop.corners)));
  const bodies = moments.flat().flatMap((pelvis) => around(pelvis, close.size));
  for (const points of [[...bodies, ...corners], bodies]) {
    const still = fitted(points, way, lens);
    const least = close.distance * (points === bodies ? FOLLOWING : 1);
    if (still.distance <= FURTHEST * close.distance) return { ...close, ...still, distance: Math.max(still.distance, least) };
  }
  const apart = moments.flatMap((pelvises) => {
    const middle = middleOf(pelvises).setY(0);
    return pelvises.filter((each) => each.distanceTo(pelvises[0]) < TOGETHER_M).flatMap((each) => around(each.clone().sub(middle), close.size));
  });
  const distance = Math.max(1.15 * fitted(apart, way, lens).distance, FOLLOWING * close.distance);
  return { ...close, distance, radius: distance };
}
