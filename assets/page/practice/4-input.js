// Turns taps and keys into answers.

const SMALLEST_TARGET = 24; // pixels; a tap on a smaller cell only moves the cursor
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let hasJustAnswered = false;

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
  find("#what").open = false;
  save();
  show();
  moveOn(turn);
}

function choose(spot) {
  cursor = spot;
  if (stateOf(spot) === "wall") {
    tell({ text: fill(words.isWall, { it: nameOf(spot) }) });
  } else if (turnNow().pick) {
    submit([spot]);
  } else {
    marked = marked.includes(spot) ? marked.filter((each) => each !== spot) : [...marked, spot];
  }
  showChoice();
}

function moveCursor(to) {
  cursor = to;
  find("#under-cursor").textContent =
    `${nameOf(to)} ${sheet.legend[stateOf(to)] ?? words.wall} ${valueOf(to)}`;
  showChoice();
  bringIntoSight(spots[to]);
}

function stepCursor(across, down) {
  const [x, to] = [(cursor % sheet.columns) + across, cursor + across + down * sheet.columns];
  if (x >= 0 && x < sheet.columns && spots[to]) moveCursor(to);
}

function submitTyped() {
  if (readings(field.value).length) return submit(field.value.trim());
  tell({ text: words.notNumber });
}

// The second half of a double tap must not answer the next question.
function dropEcho(event) {
  if (event.detail > 1 && hasJustAnswered) event.stopPropagation();
  else hasJustAnswered = false;
}
addEventListener("click", dropEcho, { capture: true });

// A tap between nodes goes to the nearest, so that each is a target of a finger's size.
find("#picture").onclick = (event) => {
  if (!turnNow()?.why) return;
  const boxes = spots.map((spot) => spot.querySelector(".body").getBoundingClientRect());
  const gaps = boxes.map((box) =>
    Math.hypot(box.x + box.width / 2 - event.clientX, box.y + box.height / 2 - event.clientY),
  );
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
for (const arrow of findAll("#pad [value]"))
  arrow.onclick = () => stepCursor(...MOVES[arrow.value]);
document.onkeydown = (event) => {
  if (event.target.matches("select, #name") || event.ctrlKey || event.altKey || event.metaKey)
    return;
  const move = MOVES[event.key];
  if (move && !find("#pad").hidden) {
    event.preventDefault();
    stepCursor(...move);
    find("#choose").focus({ preventScroll: true });
  } else if (move && event.target.matches("#nodes button")) {
    event.preventDefault();
    const buttons = findAll("#nodes button");
    const to = buttons.indexOf(event.target) + move[0] + move[1];
    buttons[(to + buttons.length) % buttons.length].focus();
  } else if (/^\d$/.test(event.key) && turnNow()?.type) {
    field.focus();
  } else if (event.key === "Enter" && event.target === field) {
    event.preventDefault(); // or the key would press the button that gets the focus next
    submitTyped();
  }
};
for (const key of findAll("#typing [tabindex]")) {
  key.onmousedown = (event) => event.preventDefault(); // the field keeps the focus
  key.onclick = () =>
    (field.value = key.value ? field.value + key.value : field.value.slice(0, -1));
}
find("#marking button").onclick = () => submit(marked);
find("#typing .main").onclick = submitTyped;
find("#sheet").onchange = (event) => openSheet(Number(event.target.value));
find("#begin").onclick = () => {
  find("#what").open = false;
  moveOn();
};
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
find("#name").oninput = (event) => {
  progress.name = event.target.value;
  save();
};

find("#what").open = !Object.keys(progress.logs).length;
find("main").hidden = false;
openSheet(progress.sheet);
