// The side panels. Each is fetched when it is first looked at, and returns a function that follows the playhead.

import { call } from "./api.js";
import { drawCurves } from "./curves.js";
import { $, $$, attempt, make, spoken } from "./dom.js";
import { drawStaff } from "./staff.js";
import { on, state, takePath } from "./state.js";
import { drawText, setUpText } from "./text.js";

let follow = null;

function drawDetails({ fields }) {
  const references = state.turns[state.view.take - 1]?.references ?? [];
  const rows = fields.map((field) => [field, make("meter", { max: field.size - 1, ariaLabel: field.name }), make("span")]);
  const line = ([field, ...shown]) => make("li", {}, make("span", {}, `${spoken(field.track)}: ${field.name.replace("_", " ")}`), ...shown);
  $("#details").replaceChildren(
    make("h3", {}, "Retrieved from the knowledge base"),
    make("p", {}, references.join(", ") || "Nothing: this turn changed what was there."),
    make("h3", {}, "Detail symbols at the playhead"),
    make("ul", {}, ...rows.map(line)),
  );
  return () => {
    for (const [{ values }, meter, digit] of rows) {
      const value = values[Math.min(Math.floor(state.time * 20), values.length - 1)];
      if (digit.textContent !== value) meter.value = digit.textContent = value;
    }
  };
}

const DRAW = { staff: drawStaff, text: drawText, curves: drawCurves, details: drawDetails };

export function setUpPanels(studio) {
  const hint = $("#side .hint").textContent;

  async function load() {
    const [view, name] = [state.view, studio.dataset.side];
    follow = null;
    const lacking = !!view?.preview && name !== "staff";
    $("#side").classList.toggle("lacking", lacking);
    $("#side .hint").textContent = lacking ? `${view.ofSet ? "A move set" : "A preview"} has only its staff. This tab is for a take.` : hint;
    if (!view || lacking || !$("#side").offsetParent) return;
    const found = view.preview ? view.staff : await call("GET", `${takePath()}/${name}`);
    if (view !== state.view || name !== studio.dataset.side) return;
    follow = DRAW[name](found);
    follow();
  }

  function choose(tab) {
    Object.assign(studio.dataset, DRAW[tab] ? { panel: "side", side: tab } : { panel: tab });
    const narrow = $("[data-tab=chat]").offsetParent && studio.dataset.panel !== "side";
    for (const each of $$("[data-tab]")) each.ariaPressed = each.dataset.tab === studio.dataset[narrow ? "panel" : "side"];
    attempt(load);
  }

  for (const each of $$("[data-tab]")) each.onclick = () => choose(each.dataset.tab);
  setUpText();
  matchMedia("(width < 1060px)").onchange = () => choose("chat");
  choose("chat");
  on("view", () => setTimeout(() => attempt(load), 60));
  on("time", () => follow?.());
}
