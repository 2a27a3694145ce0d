// Practice. The data holds every question, right answer and explanation (see sheet_data.py).
// This script compares the student's answers with them, and keeps the score.
"use strict";
const data = JSON.parse(document.getElementById("data").textContent);
const { texts, words } = data;
const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];
const make = (name, textContent) => Object.assign(document.createElement(name), { textContent });
const fill = (text, fields) => text.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
const field = find("#typing input");
const SMALLEST_TARGET = 24; // pixels; a tap on a smaller cell only moves the cursor
const USUAL = 0; // in a log, this stands for a turn's first right answer

// ---- Keeping progress: in the learning platform if the page runs in one, or else in the browser.

function findPlatform(frame) {
  try {
    if (frame.API?.LMSInitialize) return frame.API;
    return frame.parent === frame ? frame.opener && findPlatform(frame.opener) : findPlatform(frame.parent);
  } catch {
    return null; // a frame of another site
  }
}

const platform = findPlatform(window);
platform?.LMSInitialize("");
const openedAt = Date.now();
const progress = { id: data.id, sheet: 0, name: "", logs: {}, scores: {}, best: null, ...loaded() };

function loaded() {
  try {
    const text = platform ? platform.LMSGetValue("cmi.suspend_data") : localStorage[`pathviz-${data.id}`];
    const saved = JSON.parse(text);
    return saved.id === data.id ? saved : {};
  } catch {
    return {}; // nothing is saved yet, or the browser keeps nothing
  }
}

function save() {
  if (platform) return report();
  try {
    localStorage[`pathviz-${data.id}`] = JSON.stringify(progress);
  } catch {} // private browsing: the practice still works
}

function report() {
  const set = (name, value) => platform.LMSSetValue(`cmi.${name}`, String(value));
  // SCORM 1.2 keeps 4096 characters, so the answers on other sheets are the first to go.
  const choices = [progress.logs, { [progress.sheet]: progress.logs[progress.sheet] }, {}];
  const kept = choices.map((logs) => JSON.stringify({ ...progress, name: "", logs }));
  set("suspend_data", kept.find((text) => text.length <= 4096));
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

addEventListener("pagehide", () => platform && (report(), platform.LMSFinish("")), { once: true });

// ---- Judging. An answer is a list of spots, or the text of a number.

let sheet, spots, edges, rows; // the exercise, and its parts in the page
let place, tries, asked, mistakes, feedback; // how far the student has come
let marked, cursor, blamed, hasJustAnswered;

const turnNow = () => sheet.turns[place];
const nameOf = (spot) => texts[sheet.names[spot]];
const namesOf = (list) => list.map(nameOf).join(", ") || words.none;
const valueOf = (spot) => spots[spot].querySelector(".value")?.textContent ?? "";
const stateOf = (spot) => (spots[spot].matches(".wall") ? "wall" : spots[spot].dataset.state ?? "new");
const usualAnswer = (turn) => turn.mark ?? (turn.pick ? [turn.pick[0][0]] : String(turn.type[0]));

function said(remark, turn, spot) {
  const [number, own] = [remark].flat();
  const chosen = spot === undefined ? {} : { it: nameOf(spot), its: valueOf(spot) };
  return fill(texts[number], { ...turn.with, ...own, ...chosen });
}

// A comma is a decimal sign. In 12,345 it may part thousands instead, so that has two readings.
function readings(text) {
  const plain = text.replace(/\s/g, "").replace("−", "-");
  const grouped = /^\d{1,3}(,\d{3})+(\.\d+)?$/.test(plain) ? plain.replace(/,/g, "") : "";
  return [plain.replace(",", "."), grouped].filter((each) => /^-?(\d+\.?\d*|\.\d+)$/.test(each)).map(Number);
}

// Gives what follows a right answer, or else why it is wrong.
function judge(turn, answer) {
  if (turn.type) {
    const [right, within] = turn.type;
    const isTyped = (value) => readings(answer).some((each) => Math.abs(each - value) <= within + 1e-12);
    if (isTyped(right)) return { sequel: turn.then };
    return { why: said(turn.slips.find(([value]) => isTyped(value))?.[1] ?? turn.else, turn) };
  }
  const right = turn.mark ?? turn.pick.map(([spot]) => spot);
  const extra = answer.find((spot) => !right.includes(spot));
  if (extra !== undefined) {
    return { why: said(turn.why[extra] ?? turn.why[stateOf(extra)], turn, extra), spot: extra };
  }
  if (turn.pick) return { sequel: turn.pick[right.indexOf(answer[0])][1] };
  const missed = right.find((spot) => !answer.includes(spot));
  if (missed !== undefined) return { why: said(turn.missed, turn, missed), spot: missed };
  if (turn.outOfOrder && String(answer) !== String(right)) return { why: said(turn.outOfOrder, turn) };
  return { sequel: turn.then };
}

function take(answer) {
  const turn = turnNow();
  const { sequel, why, spot } = judge(turn, answer);
  blamed = spot;
  if (sequel) {
    feedback = { kind: "right", text: `${words.right} ${said(sequel.say, turn)}` };
    return goOn(sequel);
  }
  if (!tries++) mistakes.push([said(turn.ask, turn)]);
  const given = fill(words.answered, { answer: turn.type ? answer : namesOf(answer) });
  mistakes[mistakes.length - 1].push(`${given} ${why}`);
  feedback = { kind: "wrong", text: `${why} ${words.again}` };
  if (tries < 2) return;
  const right = judge(turn, usualAnswer(turn)).sequel;
  const listed = turn.mark ? [fill(words.marked, { answer: namesOf(turn.mark) })] : [];
  const shown = [words.shown, said(right.say, turn), ...listed].join(" ");
  mistakes[mistakes.length - 1].push(shown);
  feedback.text = `${why} ${shown}`;
  blamed = undefined;
  goOn(right);
}

function goOn(sequel) {
  for (const [spot, state, value, working, row] of sequel.spots ?? []) {
    spots[spot].dataset.state = state;
    spots[spot].querySelectorAll(".value, .working").forEach((text, n) => (text.textContent = [value, working][n]));
    if (row !== undefined) rows[spot] = texts[row];
  }
  for (const [edge, state] of sequel.edges ?? []) edges[edge].dataset.state = state;
  [place, tries, marked] = [sequel.next ?? place + 1, 0, []];
  asked += 1;
  cursor = turnNow()?.at ?? cursor;
}

const percent = () => Math.floor((100 * (asked - mistakes.length)) / asked);

function submit(answer) {
  const turn = turnNow();
  const log = (progress.logs[progress.sheet] ??= []);
  // The same answer twice is a bounce of the finger, and not a second try.
  if (tries && String(answer) === String(log[log.length - 1])) return;
  const isUsual = judge(turn, answer).sequel === judge(turn, usualAnswer(turn)).sequel;
  log.push(isUsual ? USUAL : answer);
  take(answer);
  hasJustAnswered = true;
  if (!turnNow()) {
    progress.scores[progress.sheet] = percent();
    progress.best = Math.max(progress.best ?? 0, percent());
  }
  save();
  show();
  moveOn(turn);
}

// ---- Showing.

function openSheet(number) {
  sheet = data.sheets[(progress.sheet = number)];
  const picture = find("#picture");
  picture.setAttribute("viewBox", sheet.area.join(" "));
  picture.setAttribute("class", sheet.columns ? "map" : "graph");
  picture.setAttribute("style", `${sheet.style};--width:${sheet.area[2]};--height:${sheet.area[3]}`);
  picture.innerHTML = sheet.picture.map((piece) => texts[piece]).join("");
  find("#rules").innerHTML = texts[sheet.rules];
  const swatch = ([className, name]) => Object.assign(make("span", name), { className });
  find("#legend").replaceChildren(...Object.entries(sheet.legend).map(swatch));
  find("thead").innerHTML = texts[sheet.heading];
  find("#table").hidden = sheet.columns > 0;
  find("#in-words").replaceChildren(...sheet.inWords.map((line) => make("li", texts[line])));
  find("#nodes").replaceChildren(...(sheet.columns ? [] : sheet.names.map((name) => make("button", texts[name]))));
  [spots, edges, rows] = [findAll(".spot"), findAll(".edge"), []];
  [place, asked, mistakes, blamed] = [-1, -1, [], undefined];
  [cursor, feedback] = [sheet.opening.spots[0][0], { kind: "", text: "" }];
  goOn(sheet.opening);
  for (const answer of progress.logs[number] ?? []) take(answer === USUAL ? usualAnswer(turnNow()) : answer);
  save();
  show();
}

function turnsLeft() {
  let count = 0;
  for (let at = place; sheet.turns[at]; count++) at = sheet.turns[at].pick?.[0][1].next ?? at + 1;
  return count;
}

function show() {
  const turn = turnNow() ?? {};
  const sheetName = (n) => fill(n in progress.scores ? words.scored : words.sheet, { number: n + 1, percent: progress.scores[n] });
  find("#sheet").replaceChildren(...data.sheets.map((_, n) => new Option(sheetName(n), n, false, n === progress.sheet)));
  find("h1").textContent = texts[sheet.title];
  find("tbody").innerHTML = rows.join("");
  findAll("tbody tr").forEach((row, spot) => row.classList.toggle("lit", spot === (turn.about?.[0] ?? turn.at)));
  edges.forEach((edge, n) => edge.classList.toggle("asked", turn.along?.includes(n) ?? false));
  Object.assign(find("#feedback"), { className: feedback.kind, textContent: feedback.text });
  Object.assign(find("progress"), { max: asked + turnsLeft(), value: asked });
  find("#prompt").textContent = turnNow() ? said(turn.ask, turn) : "";
  find("#asking").hidden = !turnNow();
  find("#result").hidden = !!turnNow();
  find("#typing").hidden = !turn.type;
  find("#marking").hidden = !turn.mark;
  find("#nodes").hidden = !turn.why || sheet.columns > 0;
  find("#pad").hidden = !turn.why || !sheet.columns;
  field.value = "";
  showChoice();
  if (!turnNow()) showResult();
}

function showChoice() {
  const turn = turnNow() ?? {};
  spots.forEach((part, spot) => {
    part.classList.toggle("in-hand", spot === turn.at);
    part.classList.toggle("asked", turn.about?.includes(spot) ?? false);
    part.classList.toggle("marked", marked.includes(spot));
    part.classList.toggle("blamed", spot === blamed);
    part.classList.toggle("cursor", spot === cursor && !find("#pad").hidden);
  });
  findAll("#nodes button").forEach((button, spot) =>
    turn.mark ? button.setAttribute("aria-pressed", marked.includes(spot)) : button.removeAttribute("aria-pressed"),
  );
  const deed = turn.pick ? words.choose : marked.includes(cursor) ? words.unmark : words.mark;
  find("#choose").textContent = fill(deed, { it: nameOf(cursor) });
  find("#marked").textContent = fill(words.marked, { answer: sheet.columns ? marked.length : namesOf(marked) });
}

function showResult() {
  find("#score").textContent = fill(words.score, { right: asked - mistakes.length, asked, percent: percent() });
  const which = data.sheets.length > 1 ? [fill(words.sheet, { number: progress.sheet + 1 })] : [];
  find("#last-words").textContent = [...which, feedback.text, texts[sheet.ending]].join("\n").trim();
  find("#mistakes").replaceChildren(...mistakes.map((lines) => make("li", lines.join("\n"))));
  find("#mistakes").hidden = find("#some-mistakes").hidden = !mistakes.length;
  find("#no-mistakes").hidden = mistakes.length > 0;
  find("#next").hidden = data.sheets.length === 1;
}

// Keeps the keyboard's focus on a control that is there, and the action in sight above the panel.
function moveOn(before) {
  const turn = turnNow();
  if (!turn) return find("#score").focus();
  if (turn.type) field.focus({ preventScroll: true });
  else if (turn !== before && !document.activeElement.matches("#nodes button, #pad button")) {
    find(sheet.columns ? "#choose" : "#nodes button").focus({ preventScroll: true });
  }
  bringIntoSight(find("#picture"));
  bringIntoSight(spots[blamed ?? turn.about?.[0] ?? turn.at]);
}

function bringIntoSight(part) {
  if (!part) return;
  const [box, panel] = [part, find("#asking")].map((each) => each.getBoundingClientRect());
  const floor = panel.left < box.right ? innerHeight - panel.height - 4 : innerHeight;
  scrollBy(0, Math.min(box.top - 4, Math.max(box.bottom - floor, 0)));
}

// ---- Input.

function choose(spot) {
  cursor = spot;
  if (stateOf(spot) === "wall") {
    Object.assign(find("#feedback"), { className: "", textContent: fill(words.isWall, { it: nameOf(spot) }) });
  } else if (turnNow().pick) {
    submit([spot]);
  } else {
    marked = marked.includes(spot) ? marked.filter((each) => each !== spot) : [...marked, spot];
  }
  showChoice();
}

function moveCursor(to) {
  cursor = to;
  find("#under-cursor").textContent = `${nameOf(to)} ${sheet.legend[stateOf(to)] ?? words.wall} ${valueOf(to)}`;
  showChoice();
  bringIntoSight(spots[to]);
}

function stepCursor(across, down) {
  const [x, to] = [(cursor % sheet.columns) + across, cursor + across + down * sheet.columns];
  if (x >= 0 && x < sheet.columns && spots[to]) moveCursor(to);
}

function submitTyped() {
  if (readings(field.value).length) return submit(field.value.trim());
  Object.assign(find("#feedback"), { className: "", textContent: words.notNumber });
}

// The second half of a double tap must not answer the next question.
const dropEcho = (event) => (event.detail > 1 && hasJustAnswered ? event.stopPropagation() : (hasJustAnswered = false));
addEventListener("click", dropEcho, { capture: true });

// A tap between nodes goes to the nearest, so that each is a target of a finger's size.
find("#picture").onclick = (event) => {
  if (!turnNow()?.why) return;
  const boxes = spots.map((spot) => spot.querySelector(".body").getBoundingClientRect());
  const gaps = boxes.map((box) => Math.hypot(box.x + box.width / 2 - event.clientX, box.y + box.height / 2 - event.clientY));
  const hit = spots.indexOf(event.target.closest(".spot"));
  const spot = hit < 0 ? gaps.indexOf(Math.min(...gaps)) : hit;
  if (hit < 0 && gaps[spot] > 32) return;
  if (sheet.columns && turnNow().pick && boxes[spot].width < SMALLEST_TARGET) moveCursor(spot);
  else choose(spot);
};
find("#nodes").onclick = (event) => {
  const spot = findAll("#nodes button").indexOf(event.target);
  if (spot >= 0) choose(spot);
};
find("#choose").onclick = () => choose(cursor);
findAll("#pad [value]").forEach((arrow) => (arrow.onclick = () => stepCursor(...arrow.value.split(",").map(Number))));
document.onkeydown = (event) => {
  if (event.target.matches("select, #name") || event.ctrlKey || event.altKey || event.metaKey) return;
  const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (move && !find("#pad").hidden) {
    event.preventDefault();
    stepCursor(...move);
    find("#choose").focus({ preventScroll: true });
  } else if (/^\d$/.test(event.key) && turnNow()?.type) {
    field.focus();
  } else if (event.key === "Enter" && event.target === field) {
    event.preventDefault(); // or the key would press the button that gets the focus next
    submitTyped();
  }
};
findAll("#typing [tabindex]").forEach((key) => (key.onmousedown = (event) => event.preventDefault())); // the field keeps the focus
find("#marking button").onclick = () => submit(marked);
find("#typing .main").onclick = submitTyped;
findAll("#typing [value]").forEach((key) => (key.onclick = () => (field.value = (field.value + key.value).slice(0, 30))));
find("#erase").onclick = () => (field.value = field.value.slice(0, -1));
find("#sheet").onchange = (event) => openSheet(Number(event.target.value));
find("#next").onclick = () => {
  openSheet((progress.sheet + 1) % data.sheets.length);
  find("#sheet").focus();
};
find("#restart").onclick = () => {
  if (!confirm(words.startAgain)) return;
  delete progress.logs[progress.sheet];
  openSheet(progress.sheet);
  moveOn();
};
find("#print").onclick = () => print();
find("#name").value = progress.name;
find("#name").oninput = (event) => ((progress.name = event.target.value), save());

find("main").hidden = false;
openSheet(progress.sheet);
