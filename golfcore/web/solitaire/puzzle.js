// One puzzle after another. The pile here is only the unseen cards, sorted: a draw ends the answer, and turns nothing.

import { el, onKeys, patch } from "../lib/dom.js";
import { SETTLE_MS } from "../lib/doubles.js";
import { Link } from "../lib/link.js";
import { counted } from "../lib/wording.js";
import { Board, moveOfKey } from "./board.js";
import { asText, lineOf, unseen } from "./lesson-parts.js";
import { DRAW, isOver, positionAfter, whyNot } from "./rules.js";
import { button } from "./surround.js";

/** @import { Host, Update } from "../lib/types.js" */
/** @import { Move, Position, Rules } from "./rules.js" */
/** @typedef {{ id: number, start: Position, source: string, again: boolean, own: boolean, firstTry: Move[] }} Puzzle */
/** @typedef {{ grade: "best" | "good" | "worse", best: Move[], why: string, returnsIn: number | null }} Verdict */

const HEADLINES = { best: "✓ The best play", good: "✓ Just as good", worse: "✕ There is a better way" };

/** @type {(root: HTMLElement, props: { channel: string, key: string, rules: Rules, warm: boolean }, host: Host) => Update} */
export default function (root, { channel, key, rules, warm }, { follow, signal }) {
  const link = Link.named(channel, key);
  /** @type {Puzzle | null} */
  let puzzle = null;
  /** @type {Verdict | null} */
  let verdict = null;
  /** @type {Move[]} */
  let moves = [];
  let progress = { waiting: 0, solved: 0 };
  let [revealed, busy, problem, changedAt] = [false, false, "", 0];

  const board = new Board(rules, play);
  const [heading, below, actions] = [el("div.heading"), el("div"), el("div.row")];
  const note = el("div", { role: "status", tabindex: -1 });
  const felt = el("div.felt", {}, board.element, below);
  root.append(heading, el("div.lesson.puzzle", {}, felt, el("div.stack", {}, note, actions)));

  /** @param {object} question @param {(reply: any) => void} take */
  async function ask(question, take) {
    if (busy) return;
    [busy, problem] = [true, ""];
    draw();
    try {
      const reply = await link.ask(question);
      progress = reply.progress;
      take(reply);
    } catch (error) {
      problem = `${/** @type {Error} */ (error).message} Try that again.`;
    }
    [busy, changedAt] = [false, performance.now()];
    draw();
  }

  function next() {
    ask({ type: "next" }, (reply) => ([puzzle, verdict, moves, revealed] = [reply, null, [], false]));
  }

  /** @param {Move} move */
  function play(move) {
    if (!puzzle || verdict || busy) return;
    const position = positionAfter(rules, puzzle.start, moves);
    problem = whyNot(rules, position, move) ?? "";
    if (problem) board.shake(position, move);
    else if (move === DRAW || isOver(rules, positionAfter(rules, position, [move]))) return answer([...moves, move]);
    else moves.push(move);
    draw();
  }

  /** @param {Move[] | null} line Null to be shown the answer. */
  function answer(line) {
    ask(
      { type: "answer", puzzle: puzzle?.id, moves: line },
      (reply) => ([verdict, moves, revealed] = [reply, line ?? [], !line]),
    );
  }

  function undo() {
    if (verdict || busy) return;
    moves.pop();
    problem = "";
    draw();
  }

  function tryAgain() {
    [verdict, moves, changedAt] = [null, [], performance.now()];
    note.focus({ preventScroll: true });
    draw();
  }

  function reveal() {
    if (!verdict) return answer(null);
    [revealed, changedAt] = [true, performance.now()];
    draw();
  }

  /** New buttons appear where the old ones were, and a second tap or Enter was not meant for them. @param {() => void} act */
  const settled = (act) => () => performance.now() - changedAt > SETTLE_MS && act();
  const isMissed = () => verdict?.grade === "worse" && !revealed;
  const goOn = settled(() => (isMissed() ? tryAgain() : (verdict || !puzzle) && next()));

  function draw() {
    const tally = [progress.waiting && `${progress.waiting} to go`, progress.solved && `${progress.solved} solved`];
    patch(
      heading,
      el("div", {}, el("h1", {}, "Learn from your mistakes"), el("p.faint", {}, tally.filter(Boolean).join(" · ") || "\u00a0")),
      button("Done", () => follow(location.pathname)),
    );
    felt.hidden = !puzzle;
    if (puzzle) {
      const { start } = puzzle;
      const played = revealed ? [] : moves.filter((move) => move !== DRAW);
      board.show(start, positionAfter(rules, start, played), revealed ? verdict?.best : []);
      patch(below, unseen(rules, start));
    }
    note.className = `notice stack note ${!verdict || revealed ? "plain" : isMissed() ? "bad" : "good"}`;
    patch(
      note,
      puzzle && (verdict ? told(puzzle, verdict) : task(puzzle)),
      waiting(),
      problem && el("p.notice.bad", {}, problem),
    );
    // A focused button would otherwise turn into another, and Space would show the answer in place of drawing.
    if (busy && actions.matches(":focus-within")) note.focus({ preventScroll: true });
    patch(actions, buttons());
  }

  function waiting() {
    const doing = warm || puzzle ? "finding a puzzle" : "getting ready";
    return busy && (!puzzle || verdict) && el("small.faint", {}, `The caddie is ${doing}…`);
  }

  /** @param {Puzzle} puzzle */
  function task({ start, source, again }) {
    return [
      el("h2", {}, "Find the best play"),
      el("small.faint", {}, again ? `${source}. You have missed it before.` : source),
      moves.length
        ? lineOf("You", rules, start, moves)
        : el("p", {}, start.pile.length ? "Play the cards worth playing, if any, then draw." : "Play the last chain."),
    ];
  }

  /** @param {Puzzle} puzzle @param {Verdict} verdict */
  function told({ start, own, firstTry }, { grade, best, why, returnsIn }) {
    const repeated = own && String(moves) === String(firstTry);
    const returns = returnsIn && el("small.faint", {}, `It comes back ${returnsIn > 1 ? `in ${returnsIn} days` : "tomorrow"}.`);
    const yours = moves.length > 0 && lineOf("You", rules, start, moves);
    const nudge = `${repeated ? "That is what you played in the game. " : ""}${whereItStrays(moves, best)}`;
    if (isMissed()) return [el("h2", {}, HEADLINES.worse), yours, el("p", {}, nudge)];
    return [
      el("h2", {}, revealed ? "The caddie’s play" : HEADLINES[grade]),
      (grade !== "worse" || !yours) && lineOf(own ? "Last time" : "Tempting", rules, start, firstTry),
      yours,
      grade === "worse" && lineOf("Caddie", rules, start, best),
      el("p", {}, asText(why)),
      grade === "good" && lineOf("Caddie", rules, start, best),
      returns,
    ];
  }

  function buttons() {
    if (!puzzle) return !busy && button("Try again", next, ".primary");
    if (isMissed()) return [button("Show me", settled(reveal)), button("Try again", goOn, ".primary")];
    if (verdict) return button("Next puzzle", goOn, ".primary");
    return [button("Show me", settled(reveal)), button("Undo", moves.length > 0 && undo)];
  }

  /** @param {string} pressed */
  function heardKey(pressed) {
    const move = moveOfKey(pressed);
    const act = move === null ? { u: undo, backspace: undo, enter: goOn }[pressed.toLowerCase()] : () => play(move);
    act?.();
    return Boolean(act);
  }

  next();
  onKeys(heardKey, root, signal);
}

/** A nudge for the next try, which names no card. @type {(moves: Move[], best: Move[]) => string} */
function whereItStrays(moves, best) {
  const shared = moves.findIndex((move, at) => move !== best[at]);
  if (moves[shared] === DRAW) return shared ? "You start well, but stop too soon." : "Something here is worth playing.";
  if (best[shared] === DRAW) return shared ? "You start well, but go too far." : "Not every card that fits should be played.";
  return shared > 0 ? `You are right for ${counted(shared, "card")}. Look again from there.` : "Try another first card.";
}
