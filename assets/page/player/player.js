// Steps through frames that Python has written. It holds no search and no wording.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const pageName = document.getElementById("data").dataset.name;
const stops = data.stops;
const STEP_MS = 500; // at the usual speed
const PASSING_MS = 220; // for a step on the way from one of a lesson's clicks to the next

const byId = (id) => document.getElementById(id);
const slots = [...document.querySelectorAll("[data-slot]")];
const frames = unpack(data.changes);
const answered = new Set(); // the scenes whose answer has been asked for
let at = 0; // which stop is on show
let shown = {}; // its frame
let heading = null; // the stop that it is playing towards
let timer = null;
let spokenLesson = null;

// A change lists a slot's pieces by number. [first, end] stands for a slice of its earlier ones.
function unpack(changes) {
  let frame = Object.fromEntries(slots.map((slot) => [slot.id, []]));
  return changes.map((change) => {
    frame = { ...frame };
    for (const [name, items] of Object.entries(change)) {
      const old = frame[name];
      frame[name] = items.flatMap((item) => (Array.isArray(item) ? old.slice(...item) : item));
    }
    return frame;
  });
}

function fill(slot, numbers) {
  slot.innerHTML = numbers.map((number) => data.pieces[number]).join("");
}

function draw() {
  const stop = stops[at];
  const isAnswered = answered.has(stop.scene);
  const frame = frames[stop.frames[isAnswered ? stop.frames.length - 1 : 0]];
  for (const slot of slots) {
    if (frame[slot.id] !== shown[slot.id]) fill(slot, frame[slot.id]);
  }
  shown = frame;
  byId("scrubber").value = at;
  byId("scrubber").setAttribute("aria-valuetext", byId("place").textContent);
  byId("play").classList.toggle("is-on", heading !== null);
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", at === 0);
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", at === stops.length - 1);
  if (byId("scene")) byId("scene").selectedIndex = stop.scene;
  if (byId("answer")) {
    byId("answer").setAttribute("aria-disabled", !stop.hasAnswer);
    byId("answer").classList.toggle("is-on", stop.hasAnswer && isAnswered);
  }
}

// Each steady slot takes the height of the most that it holds in this scene.
function steady() {
  const inScene = stops.filter((stop) => stop.scene === stops[at].scene);
  const scrolled = window.scrollY;
  for (const slot of slots.filter((each) => "steady" in each.dataset)) {
    const contents = new Set(inScene.flatMap((stop) => stop.frames.map((n) => frames[n][slot.id])));
    let height = 0;
    slot.style.minHeight = "";
    slot.hidden = [...contents].every((numbers) => !numbers.length);
    for (const numbers of contents) {
      fill(slot, numbers);
      height = Math.max(height, slot.getBoundingClientRect().height);
    }
    slot.style.minHeight = `${height}px`;
    fill(slot, shown[slot.id]);
  }
  window.scrollTo(0, scrolled);
}

function moveTo(index) {
  const scene = stops[at].scene;
  at = Math.max(0, Math.min(index, stops.length - 1));
  draw();
  if (stops[at].scene !== scene) {
    steady();
    window.scrollTo(0, 0);
  }
}

// The page goes no further down than it must, to lift the picture and a lesson's words over the
// controls. It stays there until those words change.
function bringIntoSight() {
  const box = (part) => part.getBoundingClientRect();
  const floor = window.innerHeight - box(byId("controls")).height - 4;
  const [world, words] = [box(byId("world")), byId("lesson").lastElementChild];
  let by = Math.min(world.top, world.bottom - floor);
  if (words) by = Math.max(Math.min(by, box(byId("lesson")).top), box(words).bottom - floor);
  window.scrollBy(0, by);
}

// Only a step that it comes to rest on is spoken, and remembered.
function goTo(index) {
  clearTimeout(timer);
  heading = null;
  moveTo(index);
  const lesson = byId("lesson").innerText;
  const words = [byId("place").innerText, lesson === spokenLesson ? "" : lesson];
  byId("spoken").textContent = [...words, byId("told").innerText].filter(Boolean).join("\n");
  if (lesson !== spokenLesson) bringIntoSight();
  spokenLesson = lesson;
  try {
    localStorage.setItem(pageName, at);
  } catch {} // some viewers allow no storage, and the page works without
}

function playTo(index, pause) {
  clearTimeout(timer);
  if (at + 1 >= index) return goTo(index);
  heading = index;
  moveTo(at + 1);
  timer = setTimeout(() => playTo(index, pause), pause / byId("speed").value);
}

function nextWhere(isWanted) {
  const index = stops.findIndex((stop, n) => n > at && isWanted(stop, stops[n + 1]));
  return index < 0 ? stops.length - 1 : index;
}

function forward() {
  const click = nextWhere((stop) => stop.isClick);
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (heading !== null || isCalm) goTo(click); // an impatient click skips ahead
  else playTo(click, PASSING_MS);
}

function back() {
  let index = at - 1;
  while (index > 0 && !stops[index].isClick) index -= 1;
  goTo(index);
}

// Playing waits where there is an answer to ask for, and at the end of a scene.
function playOrPause() {
  if (heading !== null) return goTo(at);
  const isOver = at === stops.length - 1;
  if (isOver) moveTo(0);
  const end = nextWhere((stop, after) => stop.hasAnswer || after?.scene !== stop.scene);
  playTo(end, STEP_MS);
}

function toggleAnswer() {
  const { scene, hasAnswer } = stops[at];
  if (!hasAnswer) return;
  if (!answered.delete(scene)) answered.add(scene);
  goTo(at);
}

const first = () => goTo(0);
const last = () => goTo(stops.length - 1);
const buttons = { first, back, play: playOrPause, next: forward, last, answer: toggleAnswer };
const keys = {
  ArrowLeft: back, PageUp: back, ArrowRight: forward, PageDown: forward,
  Home: first, End: last, " ": playOrPause,
};

for (const [id, action] of Object.entries(buttons)) byId(id)?.addEventListener("click", action);
byId("scrubber").addEventListener("input", (event) => goTo(Number(event.target.value)));
byId("scene")?.addEventListener("change", (event) => {
  goTo(stops.findIndex((stop) => stop.scene === event.target.selectedIndex));
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isOwnKey = // that the control in focus has a use for
    (key === " " && target.matches("button, summary, select")) ||
    (key.startsWith("Arrow") && target.matches("input"));
  if (!keys[key] || isOwnKey || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[key]();
});

let width = window.innerWidth; // a phone's height changes as it scrolls, and that changes nothing
window.addEventListener("resize", () => {
  if (window.innerWidth !== width) steady();
  width = window.innerWidth;
});

function remembered() {
  try {
    const index = localStorage.getItem(pageName);
    return stops[index] ? Number(index) : data.start;
  } catch {
    return data.start;
  }
}

at = remembered();
draw();
steady();
