"use strict";
const byId = (id) => document.getElementById(id);
const [slider, play, tables, agentMap] = ["slider", "play", "tables", "agent-map"].map(byId);
const tracks = [...document.querySelectorAll("nav button")].map((button) => {
  const [group, table] = ["track-", "table-"].map((kind) => byId(kind + button.dataset.track));
  const [moments, rows] = [[...group.children], [...table.tBodies[0].rows]];
  const ends = rows.map((row) => Number(row.dataset.last));
  return { button, group, table, moments, rows, ends, isReplay: group.hasAttribute("display"), at: moments.length - 1 };
});
let track = tracks[0];
let timer = null;

const setShown = (element, isShown) => element.setAttribute("display", isShown ? "inline" : "none");
const last = () => track.moments.length - 1;
const rowNow = () => track.ends.findIndex((end) => end >= track.at);

function show(wanted) {
  const at = Math.max(0, Math.min(wanted, last()));
  for (let index = Math.min(at, track.at) + 1; index <= Math.max(at, track.at); index++) {
    setShown(track.moments[index], index <= at);
  }
  // The agent does not glide across the map when it wraps or takes the stairs.
  byId("agent").classList.toggle("cut", "cut" in track.moments[Math.max(at, track.at)].dataset);
  track.moments[track.at].classList.remove("now");
  track.moments[at].classList.add("now");
  track.at = at;
  slider.value = at;
  const { caption, agent } = track.moments[at].dataset;
  byId("caption").textContent = caption;
  slider.setAttribute("aria-valuetext", caption);
  setShown(agentMap, agent !== undefined);
  if (agent !== undefined) byId("agent").style.transform = `translate(${agent.replace(" ", "px, ")}px)`;

  tables.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const row = track.rows[rowNow()];
  row.setAttribute("aria-current", "step");
  // Only the list scrolls, so that the map stays in view.
  const [top, height] = [row.offsetTop, row.offsetHeight];
  tables.scrollTop = Math.min(Math.max(tables.scrollTop, top + 2 * height - tables.clientHeight), top - 2 * height);
}

function pause() {
  clearInterval(timer);
  timer = null;
  play.textContent = "Play";
}

function go(at) {
  pause();
  show(at);
}

function toggle() {
  if (timer !== null) return pause();
  if (track.at === last()) show(0);
  play.textContent = "Pause";
  // A long track speeds up, to last about a quarter of a minute.
  const pace = 15000 / track.moments.length;
  timer = setInterval(() => {
    show(track.at + Math.ceil(30 / pace));
    if (track.at === last()) pause();
  }, Math.max(30, Math.min(pace, 400)));
}

function choose(chosen) {
  go(last());
  track = chosen;
  const place = chosen.group.getAttribute("transform");
  for (const other of tracks) {
    other.button.setAttribute("aria-pressed", other === chosen);
    other.table.hidden = other !== chosen;
    // A search and a route on the same map take turns.
    const isCovered = other.isReplay || other.group.getAttribute("transform") === place;
    setShown(other.group, other === chosen || !isCovered);
  }
  setShown(byId("front"), !chosen.isReplay);
  setShown(byId("replay-front"), chosen.isReplay);
  agentMap.setAttribute("transform", place);
  slider.max = last();
  show(chosen.isReplay ? 0 : last());
}

const keys = {
  " ": toggle,
  ArrowLeft: () => go(track.at - 1),
  ArrowRight: () => go(track.at + 1),
  ArrowUp: () => go(track.ends[rowNow() - 1] ?? 0),
  ArrowDown: () => go(track.ends.find((end) => end > track.at) ?? last()),
  Home: () => go(0),
  End: () => go(last()),
};
document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target.matches("button");
  if (!Object.hasOwn(keys, event.key) || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
// A clicked button would keep the focus, and Space would then press it again instead of playing.
document.addEventListener("click", (event) => event.detail > 0 && event.target.closest("button")?.blur());
play.onclick = toggle;
byId("back").onclick = keys.ArrowLeft;
byId("step").onclick = () => go(track.at === last() ? 0 : track.at + 1);
slider.oninput = () => go(Number(slider.value));
tables.onclick = (event) => {
  const row = event.target.closest("tbody tr");
  if (row) go(Number(row.dataset.last));
};
for (const each of tracks) each.button.onclick = () => choose(each);
choose(track);
tables.scrollTop = 0;
