// The practice table. Python sends a frame for each step; this plays them in turn and sends back a person's.

import { el, fromServer, onKeys, patch } from "../lib/dom.js";
import { secondPressGuard, settler } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { rulesLink } from "../lib/rules-link.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "./parts.js";
import { move } from "./motion.js";

const COACH = "clubhouse-coach";
const PAUSE_MS = { holding: 550, played: 950 };

export default async function (root, { opening, title, script }, { tell, follow, signal }) {
  const game = (await import(`./${script}.js`)).default;
  if (signal.aborted) return;
  const page = el("div.stack.practice");
  const voice = el("div.spoken-only", { role: "status" });
  root.append(page, voice);

  const link = Link.open(opening, onNews, { signal });
  let settled = { scorecard: "", recent: [] }; // the scorecard waits for the frames, so as not to give away the ending
  let frame = link.view.frames.at(link.view.frames[0].at === 0 ? 0 : -1);
  let draft = {}; // what the person has chosen in this frame, and not yet sent
  let coaching = recall(COACH) ?? false;
  let advice = null;
  let refusal = "";
  let timer = null;
  const settle = settler(page);

  const last = () => link.view.frames.at(-1);
  const playing = () => frame.at < last().at;

  function onNews() {
    for (const action of link.rejected) {
      refusal = action.outcome.message;
      link.dismiss(action);
    }
    if (frame.at > last().at) show(last()); // the club was restored from a backup
    else if (playing() && timer === null) advance();
    else draw();
  }

  function advance() {
    show(link.view.frames.find((next) => next.at > frame.at));
  }

  function show(next, { skipped = false } = {}) {
    const unseen = skipped ? link.view.frames.filter((other) => other.at > frame.at) : [next];
    if (next.phase !== frame.phase) settle();
    clearTimeout(timer);
    [frame, draft, timer] = [next, {}, null];
    if (playing()) timer = setTimeout(advance, frame.holding ? PAUSE_MS.holding : PAUSE_MS.played);
    else settled = link.view;
    draw();
    move(page, frame);
    voice.textContent = [...unseen.map((other) => other.said), playing() ? "" : spokenPrompt()].join(" ");
    consult();
  }

  function spokenPrompt() {
    const scores = frame.seats.filter((seat) => "score" in seat).map((seat) => `${seat.name} ${seat.score}.`);
    return [...scores, frame.prompt, game.spoken?.(frame)].join(" ");
  }

  async function consult() {
    if (!coaching || playing() || !game.coached.includes(frame.phase)) return;
    const { at } = frame;
    const answer = await link.ask({}).catch((error) => ({ at, reason: error.message }));
    if (answer.at !== frame.at) return;
    advice = answer;
    voice.append(` Coach: ${advice.reason}`);
    draw();
  }

  function toggleCoach() {
    remember(COACH, (coaching = !coaching));
    draw();
    consult();
  }

  /** What a game's drawing code can see and do. */
  function seatAtTable() {
    return {
      frame,
      draft,
      advice: coaching && advice?.at === frame.at && !draft.warned ? advice : null,
      send(step) {
        if (link.pending.length || playing()) return;
        refusal = "";
        link.send({ step, at: frame.at });
      },
      choose(choice, spoken = "") {
        if (choice.warned !== draft.warned) settle();
        draft = choice;
        voice.textContent = spoken;
        draw();
      },
    };
  }

  /** The buttons under the table. Enter presses the one that is `primary`. */
  function actions(table) {
    const only = (label, run) => [{ label, run, primary: true }];
    if (playing()) return only("Skip", () => show(last(), { skipped: true }));
    if (frame.phase === "pass") return only(`I am ${frame.seats[frame.bottom].name}`, () => table.send("sit"));
    if (frame.phase === "shown") return only(frame.next, () => table.send("next"));
    if (frame.phase === "over") return only("Play again", () => tell());
    return game.actions(table);
  }

  function draw() {
    const table = seatAtTable();
    const problem = refusal || (link.problem && `${link.problem} Trying again.`);
    const hadFocus = page.getRootNode().activeElement;
    patch(
      page,
      el(
        "div.stack.play",
        { "data-phase": frame.phase, "data-at": frame.at },
        el(
          "div.heading",
          {},
          el("div", {}, el("h1", {}, title), el("p", {}, frame.title, frame.stage && el("b", {}, ` · ${frame.stage}`))),
          rulesLink(title, follow),
          el("button.button", { "aria-pressed": coaching, onclick: toggleCoach }, "Coach"),
        ),
        el(`div.stack.felt.${script}`, {}, game.draw(table)),
      ),
      el(
        "div.stack.side",
        {},
        el(
          "div.talk",
          {},
          el("p.faint", {}, frame.phase !== "place" && frame.said),
          draft.warned ? el("p.prompt.notice.bad", {}, draft.warned) : el("p.prompt", {}, frame.prompt),
        ),
        el("div.actions", {}, actions(table).map(button)),
        el("p.notice.bad", { hidden: !problem, role: "alert" }, problem),
        el("p.notice.coach", { hidden: !table.advice }, el("b", {}, "Coach: "), table.advice?.reason),
        fromServer(settled.scorecard),
        el("h2", { hidden: !settled.recent.length }, "Latest turns"),
        el("ul.recent.faint", {}, settled.recent.map((line) => el("li", {}, line))),
      ),
    );
    // A card stops being a button once it is played, and the keyboard must not be thrown out of the table.
    if (hadFocus && !hadFocus.isConnected) page.querySelector(".actions button")?.focus({ preventScroll: true });
  }

  onKeys((key) => {
    const table = seatAtTable();
    const letter = key.toLowerCase();
    const action = actions(table).find((each) => each.key === letter || (each.primary && key === "Enter"));
    const run = action ? () => action.disabled || action.run() : letter === "c" ? toggleCoach : game.keys(table)[letter];
    run?.();
    return Boolean(run);
  }, root, signal);

  document.addEventListener("keydown", secondPressGuard(["Enter", " "]), { capture: true, signal });
  signal.addEventListener("abort", () => clearTimeout(timer));

  settle();
  show(frame);
  if (root.getBoundingClientRect().top < 0) root.scrollIntoView(); // Deal is at the foot of a long form
}
