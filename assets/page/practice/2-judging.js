// Compares an answer with those in the data (see sheet_data.py), and keeps the score.
// An answer is a list of spots, or the text of a number. Every sentence comes from the data.

const { texts, words } = data;
const fill = (text, fields) => text.replace(/\{(\w+)\}/g, (_, name) => fields[name]);

let sheet, spots, edges, rows; // the exercise, and its parts in the page
let place, tries, asked, mistakes, feedback; // how far the student has come
let marked, cursor, blamed;

const turnNow = () => sheet.turns[place];
const nameOf = (spot) => texts[sheet.names[spot]];
const namesOf = (list) => list.map(nameOf).join(", ") || words.none;
const valueOf = (spot) => spots[spot].querySelector(".value")?.textContent ?? "";
const stateOf = (spot) =>
  spots[spot].matches(".wall") ? "wall" : (spots[spot].dataset.state ?? "new");
const usualAnswer = (turn) => turn.mark ?? (turn.pick ? [turn.pick[0][0]] : String(turn.type[0]));

function said(remark, turn, spot) {
  const [number, own] = [remark].flat();
  const chosen = spot === undefined ? {} : { it: nameOf(spot), its: valueOf(spot) };
  const [names, ...values] = turn.with.map((each) => texts[each]);
  const shared = Object.fromEntries(names.split(" ").map((name, n) => [name, values[n]]));
  return fill(texts[number], { ...shared, ...own, ...chosen });
}

// A comma is a decimal sign. In 12,345 it may part thousands instead, so that has two readings.
function readings(text) {
  const plain = text.replace(/\s/g, "").replace("−", "-");
  const grouped = /^\d{1,3}(,\d{3})+(\.\d+)?$/.test(plain) ? plain.replace(/,/g, "") : "";
  return [plain.replace(",", "."), grouped]
    .filter((each) => /^-?(\d+\.?\d*|\.\d+)$/.test(each))
    .map(Number);
}

// Gives what follows a right answer, or else why it is wrong.
function judge(turn, answer) {
  if (turn.type) {
    const [right, within] = turn.type;
    const isTyped = (value) =>
      readings(answer).some((each) => Math.abs(each - value) <= within + 1e-12);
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
  if (turn.outOfOrder && String(answer) !== String(right))
    return { why: said(turn.outOfOrder, turn) };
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
  if (!tries++) mistakes.push([`${asked + 1}. ${said(turn.ask, turn)}`]);
  const given = fill(words.answered, { answer: turn.type ? answer : namesOf(answer) });
  mistakes[mistakes.length - 1].push(`${given} ${why}`);
  feedback = { kind: "wrong", text: `${why} ${words.again}` };
  if (tries < 2) return;
  const right = judge(turn, usualAnswer(turn)).sequel;
  const listed = turn.mark ? [fill(words.rightOnes, { answer: namesOf(turn.mark) })] : [];
  const shown = [words.shown, said(right.say, turn), ...listed].join(" ");
  mistakes[mistakes.length - 1].push(shown);
  feedback = { kind: "wrong", text: why, shown };
  blamed = undefined;
  goOn(right);
}

function goOn(sequel) {
  for (const [spot, state, value, working, row] of sequel.spots ?? []) {
    spots[spot].dataset.state = state;
    spots[spot]
      .querySelectorAll(".value, .working")
      .forEach((text, n) => (text.textContent = [value, working][n]));
    if (row !== undefined) rows[spot] = texts[row];
  }
  for (const [edge, state] of sequel.edges ?? []) edges[edge].dataset.state = state;
  [place, tries, marked] = [sequel.next ?? place + 1, 0, []];
  asked += 1;
  cursor = turnNow()?.at ?? cursor;
}

const percent = () => Math.floor((100 * (asked - mistakes.length)) / asked);
