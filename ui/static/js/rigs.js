// The user's own rig, and the dialog that shows a file's animations and its bone map.

import { call } from "./api.js";
import { $, attempt, choice, make, spoken } from "./dom.js";
import { loadBody } from "./stage.js";
import { currentTake, show, state } from "./state.js";

const RIGS = /\.(glb|gltf|fbx|vrm)$/i;
const NEEDED = /pelvis|hip|knee|ankle|shoulder|elbow|wrist/;

export const query = (named) => new URLSearchParams(Object.entries(named).filter(([, value]) => value));
export const canBeRig = (file) => RIGS.test(file.name);

// One file of those that were chosen together. A .gltf takes in those that it refers to.
export async function oneFile(files) {
  const main = files.find(({ name }) => /\.gltf$/i.test(name));
  if (!main || files.length === 1) return files[0];
  const document = JSON.parse(await main.text());
  for (const each of [...(document.buffers ?? []), ...(document.images ?? [])]) {
    const own = files.find(({ name }) => decodeURIComponent(each.uri ?? "").split("/").at(-1) === name);
    if (own) each.uri = await new Promise((resolve) => Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result) }).readAsDataURL(own));
  }
  return new File([JSON.stringify(document)], main.name);
}

// Fills a box with a survey's bone map. Returns a function that gives the bones that the user has changed.
export function showMap(box, { bones, by, doubts, choices }) {
  const options = [["", "None"], ...choices.map((name) => [name, name])];
  const rank = (joint) => (joint.includes("_") ? 2 * Object.keys(bones).indexOf(joint.replace("right", "left")) + 100 : 0);
  const selects = Object.keys(bones).sort((a, b) => rank(a) - rank(b)).map((joint) => [joint, choice(spoken(joint), options, bones[joint])]);
  const said = doubts.length ? `Check it, as ${doubts.join(" and ")}.` : `Found by ${by}.`;
  const rows = selects.map(([joint, select]) => make("label", {}, spoken(joint) + (NEEDED.test(joint) ? " *" : ""), select));
  box.replaceChildren(make("summary", {}, `Bone map. ${said}`), make("div", { className: "map" }, ...rows));
  Object.assign(box, { hidden: !selects.length, open: doubts.length > 0 });
  return () => Object.fromEntries(selects.filter(([joint, { value }]) => value !== bones[joint]).map(([joint, { value }]) => [joint, value]));
}

function fill(survey, apply, note) {
  const changed = survey ? showMap($("#rig details"), survey) : null;
  $("#rig details").hidden = $("#map-rig").hidden = !survey;
  $("#drop-rig").hidden = !state.rig;
  $("#rig-state").textContent = note;
  $("#map-rig").onclick = () => attempt(() => apply(changed()));
}

// The server keeps no file's name. This browser's holds as long as the stored rig has that file's bones.
function wornName({ choices }) {
  const loaded = JSON.parse(localStorage.getItem("lamogen-rig"));
  return loaded?.bones === String(choices) ? `Your rig, ${loaded.name},` : "Your rig";
}

function fillWithStored(survey) {
  const note = survey ? `${wornName(survey)} is on the stage, and goes into GLB, glTF and FBX files and films.` : "The mannequin is on the stage. Your own humanoid can take its place, from a GLB, glTF, FBX or VRM file.";
  fill(survey, (bones) => call("PATCH", "/rig", { bones }).then(worn), note);
}

async function worn(survey) {
  state.rig = !!survey;
  fillWithStored(survey);
  await loadBody();
  await show(state.view?.take ?? currentTake());
}

export async function useRig(file) {
  const put = async (bones) => {
    const survey = await call("PUT", `/rig?${query({ name: file.name, map: bones && JSON.stringify(bones) })}`, file);
    localStorage.setItem("lamogen-rig", JSON.stringify({ name: file.name, bones: String(survey.choices) }));
    await worn(survey);
  };
  if (!$("#rig").open) $("#rig").showModal();
  await put().catch(async (error) => {
    const survey = await call("POST", `/surveys?${query({ name: file.name })}`, file).catch(() => null);
    if (!survey?.doubts.length || survey.by) throw error;
    fill(survey, put, `No human was found in ${file.name}. If it has one, choose each starred bone.`);
  });
}

export const fillRig = async () => fillWithStored(await call("GET", "/rig"));

export function setUpRig() {
  $("#choose-rig").onclick = () => $("#rig-file").click();
  $("#rig-file").onchange = ({ target }) => target.files.length && attempt(async () => useRig(await oneFile([...target.files]))).then(() => (target.value = ""));
  $("#drop-rig").onclick = () => attempt(() => call("DELETE", "/rig").then(() => worn(null)));
}
