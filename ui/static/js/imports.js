// Importing a motion or a plan. A file with several animations, or whose bones are in doubt, is asked about first.

import { call } from "./api.js";
import { $, attempt, toast } from "./dom.js";
import { canBeRig, oneFile, query, showMap, useRig } from "./rigs.js";
import { post } from "./turns.js";

const HAS_BONES = /\.(bvh|glb|gltf|fbx|vrm|vrma)$/i;

async function bring(files) {
  const file = await oneFile(files);
  const send = (clip, bones = {}, onError) => post(`imports?${query({ name: file.name, clip, map: Object.keys(bones).length && JSON.stringify(bones) })}`, file, onError);
  const survey = HAS_BONES.test(file.name) && (await call("POST", `/surveys?${query({ name: file.name })}`, file));
  if (survey && canBeRig(file) && !survey.clips.length) return useRig(file);
  if (!survey || (survey.clips.length < 2 && !survey.doubts.length)) return send();
  const changed = showMap($("#importing details"), survey);
  $("#importing h2").textContent = `Import ${file.name}`;
  $("#clip").replaceChildren(...survey.clips.map((name) => new Option(name.split("|").at(-1), name)));
  $("#clip").parentElement.hidden = survey.clips.length < 2;
  $("#import-clip").onclick = async () => (await send($("#clip").value, changed(), toast)) && $("#importing").close();
  $("#importing").showModal();
}

export function setUpImports() {
  $("#import").onclick = () => $("#import-file").click();
  $("#import-file").onchange = ({ target }) => target.files.length && attempt(() => bring([...target.files])).then(() => (target.value = ""));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const files = [...event.dataTransfer.files];
    if (!files.length) return;
    event.preventDefault();
    attempt(() => bring(files));
  });
}
