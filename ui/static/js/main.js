// Starts the studio inside its Gradio component.

import { call } from "./api.js";
import { setUpCompose } from "./compose.js";
import { setUpDialogs } from "./dialogs.js";
import { $, attempt, setUpToast, toast } from "./dom.js";
import { setUpDragging } from "./dragging.js";
import { setUpDrawing } from "./drawing.js";
import { setUpPanels } from "./panels.js";
import { setUpPosing } from "./posing.js";
import { setUpSound } from "./sound.js";
import { loadBody, setUpStage } from "./stage.js";
import { emit, on, open, ready, state } from "./state.js";
import { setUpTimeline } from "./timeline.js";
import { setUpTransport } from "./transport.js";

function setUpTheme(studio) {
  const apply = (dark) => {
    studio.classList.toggle("dark", dark);
    emit("theme");
  };
  const chosen = localStorage.getItem("lamogen-theme");
  apply(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  $("#theme").onclick = () => {
    apply(!studio.classList.contains("dark"));
    localStorage.setItem("lamogen-theme", studio.classList.contains("dark") ? "dark" : "light");
  };
}

export async function start(element) {
  // Gradio's own styles reach only what is inside its container.
  const studio = document.body.appendChild(element.querySelector("#studio"));
  on("view", () => studio.classList.toggle("empty", !state.view));
  for (const setUp of [setUpToast, setUpStage, setUpTransport, setUpDrawing, setUpDragging, setUpPosing, setUpSound, setUpCompose, setUpTimeline, setUpPanels, setUpDialogs, setUpTheme]) setUp(studio);
  addEventListener("hashchange", () => location.reload());
  const asked = new URLSearchParams(location.hash.slice(1));
  await attempt(async () => {
    const session = await call("POST", "/session", { key: asked.get("key") ?? "" });
    $("#composer").textContent = `Composer: ${session.composer}`;
    $("#guest").hidden = !session.guest;
    state.rig = session.rig;
    if (session.guest && asked.has("key")) toast("That address's key is not this server's, or has been used. Open the address that lamogen printed.");
    if (session.rigUnshown) toast("Your rig cannot be shown, so this is the mannequin. Load it again under Rig.");
    const known = (await call("GET", "/conversations")).map((each) => each.id);
    const wanted = asked.get("c") ?? localStorage.getItem("lamogen-conversation") ?? known[0];
    await attempt(loadBody);
    await open(known.includes(wanted) ? wanted : null);
  });
  ready.resolve();
  studio.classList.add("ready");
}
