// Keeps a student's answers: in the learning platform if the page runs in one, or else in the browser.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const pageName = document.getElementById("data").dataset.name;
const USUAL = 0; // in a log of answers, this stands for a turn's first right one

function findPlatform(frame) {
  try {
    if (frame.API?.LMSInitialize) return frame.API;
    const outer = frame.parent === frame ? frame.opener : frame.parent;
    return outer && findPlatform(outer);
  } catch {
    return null; // a frame of another site
  }
}

const platform = findPlatform(window);
platform?.LMSInitialize("");
const openedAt = Date.now();
const progress = {
  id: pageName,
  sheet: 0,
  name: "",
  logs: {},
  scores: {},
  best: null,
  ...loaded(),
};

function loaded() {
  try {
    const text = platform ? platform.LMSGetValue("cmi.suspend_data") : localStorage[pageName];
    const saved = JSON.parse(text);
    return saved.id === pageName ? saved : {};
  } catch {
    return {}; // nothing is saved yet, or the browser keeps nothing
  }
}

function save() {
  if (platform) return report();
  try {
    localStorage[pageName] = JSON.stringify(progress);
  } catch {} // private browsing: the practice still works
}

function report() {
  const set = (name, value) => platform.LMSSetValue(`cmi.${name}`, String(value));
  // SCORM 1.2 keeps 4096 characters, so the answers on other sheets are the first to go.
  const choices = [progress.logs, { [progress.sheet]: progress.logs[progress.sheet] }, {}];
  const kept = choices.map((logs) => JSON.stringify({ ...progress, name: "", logs }));
  set(
    "suspend_data",
    kept.find((text) => text.length <= 4096),
  );
  set("core.exit", "suspend");
  set("core.session_time", new Date(Date.now() - openedAt).toISOString().slice(11, 19));
  set("core.lesson_status", progress.best === null ? "incomplete" : "completed");
  if (progress.best !== null) {
    set("core.score.min", 0);
    set("core.score.max", 100);
    set("core.score.raw", progress.best);
  }
  platform.LMSCommit("");
}

function leave() {
  report();
  platform.LMSFinish("");
}

if (platform) addEventListener("pagehide", leave, { once: true });
