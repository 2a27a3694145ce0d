// Shows the sheet, the question and the result.

const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];
const make = (name, textContent) => Object.assign(document.createElement(name), { textContent });
const field = find("#typing input");

function openSheet(number) {
  sheet = data.sheets[(progress.sheet = number)];
  const picture = find("#picture");
  picture.setAttribute("viewBox", sheet.area.join(" "));
  picture.setAttribute("class", sheet.columns ? "map" : "graph");
  picture.setAttribute(
    "style",
    `${sheet.style};--width:${sheet.area[2]};--height:${sheet.area[3]}`,
  );
  picture.innerHTML = sheet.picture.map((piece) => texts[piece]).join("");
  find("#rules").innerHTML = texts[sheet.rules];
  const swatch = ([className, name]) => Object.assign(make("span", name), { className });
  find("#legend").replaceChildren(...Object.entries(sheet.legend).map(swatch));
  find("thead").innerHTML = texts[sheet.heading];
  find("#table").hidden = sheet.columns > 0;
  find("#in-words").replaceChildren(...sheet.inWords.map((line) => make("li", texts[line])));
  find("#nodes").replaceChildren(
    ...(sheet.columns ? [] : sheet.names.map((name) => make("button", texts[name]))),
  );
  [spots, edges, rows] = [findAll(".spot"), findAll(".edge"), []];
  [place, asked, mistakes, blamed] = [-1, -1, [], undefined];
  [cursor, feedback] = [sheet.opening.spots[0][0], { text: "" }];
  goOn(sheet.opening);
  for (const answer of progress.logs[number] ?? [])
    take(answer === USUAL ? usualAnswer(turnNow()) : answer);
  save();
  show();
}

function turnsLeft() {
  let count = 0;
  for (let at = place; sheet.turns[at]; count++) at = sheet.turns[at].pick?.[0][1].next ?? at + 1;
  return count;
}

function tell({ kind = "", text, shown = "" }) {
  Object.assign(find("#feedback"), { className: kind, textContent: text });
  find("#given-away").textContent = shown;
}

function show() {
  const turn = turnNow() ?? {};
  const sheetName = (n) =>
    fill(n in progress.scores ? words.scored : words.sheet, {
      number: n + 1,
      percent: progress.scores[n],
    });
  find("#sheet").replaceChildren(
    ...data.sheets.map((_, n) => new Option(sheetName(n), n, false, n === progress.sheet)),
  );
  find("h1").textContent = texts[sheet.title];
  find("tbody").innerHTML = rows.join("");
  findAll("tbody tr").forEach((row, spot) =>
    row.classList.toggle("lit", spot === (turn.about?.[0] ?? turn.at)),
  );
  edges.forEach((edge, n) => edge.classList.toggle("asked", turn.along?.includes(n) ?? false));
  tell(feedback);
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
    turn.mark
      ? button.setAttribute("aria-pressed", marked.includes(spot))
      : button.removeAttribute("aria-pressed"),
  );
  const deed = turn.pick ? words.choose : marked.includes(cursor) ? words.unmark : words.mark;
  find("#choose").textContent = fill(deed, { it: nameOf(cursor) });
  find("#marked").textContent = fill(words.marked, {
    answer: sheet.columns ? marked.length : namesOf(marked),
  });
}

function showResult() {
  find("#score").textContent = fill(words.score, {
    right: asked - mistakes.length,
    asked,
    percent: percent(),
  });
  const which = data.sheets.length > 1 ? [fill(words.sheet, { number: progress.sheet + 1 })] : [];
  const lines = [...which, feedback.text, feedback.shown, texts[sheet.ending]];
  find("#last-words").textContent = lines.filter(Boolean).join("\n");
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
  find("#asking").scrollIntoView({ block: "nearest" });
  bringIntoSight(find("#picture"));
  bringIntoSight(spots[blamed ?? turn.about?.[0] ?? turn.at]);
}

function bringIntoSight(part) {
  if (!part) return;
  const [box, panel] = [part, find("#asking")].map((each) => each.getBoundingClientRect());
  const floor = panel.left < box.right ? innerHeight - panel.height - 4 : innerHeight;
  scrollBy(0, Math.min(box.top - 4, Math.max(box.bottom - floor, 0)));
}
