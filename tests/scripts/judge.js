// Answers the cases that test_both_languages.py sends on standard input.

import { json } from "node:stream/consumers";
import { formOf } from "../../golfcore/web/games/registry.js";
import { lookalikeKey, nameKey } from "../../golfcore/web/lib/names.js";
import { counted } from "../../golfcore/web/lib/wording.js";
import { aboutOwn } from "../../golfcore/web/score/actions.js";
import { gameFrom } from "../../golfcore/web/score/game.js";
import { readPars, setupFault } from "../../golfcore/web/score/setup.js";
import { cardKey, strips } from "../../golfcore/web/score/strips.js";
import { leaderOf, upTo } from "../../golfcore/web/score/tally.js";
import { notes } from "../../golfcore/web/score/words.js";
import { guidance } from "../../golfcore/web/solitaire/guide.js";
import { dealt, resultOf } from "../../golfcore/web/solitaire/offline.js";
import * as solitaire from "../../golfcore/web/solitaire/rules.js";
import { freshStorage, offlineGame } from "./support.js";

// These also draw, and so look for a page as they load.
globalThis.document = new EventTarget();
const { lineWords } = await import("../../golfcore/web/score/history.js");
const { totalFault } = await import("../../golfcore/web/score/menu.js");
const { lineOf, linesIn, readGame, readLine, Unreadable } = await import("../../golfcore/web/score/games-file.js");
const { splitNames } = await import("../../golfcore/web/score/name-picker.js");
const { shortNames } = await import("../../golfcore/web/score/race.js");

const { definitionFault } = await import("../../golfcore/web/score/own-game.js");

const JUDGES = {
  definition: (_, definition) => definitionFault(definition) ?? null,
  ownGame: (lobby, [kind, definition]) => aboutOwn(lobby, kind, definition),
  async entry(about, { text, penalty, ...context }) {
    const form = formOf(about);
    const { value, error } = form.read({ text, penalty }, { ...context, mode: "total" });
    return error ?? [value.cards ?? null, form.score(value, context).strokes];
  },
  async game(about, { edits, ...view }) {
    freshStorage();
    const game = await offlineGame(about, view);
    for (const { value, ...cell } of edits) game.edit(cell, value);
    const { complete, length, enders, players } = game.tally;
    const cell = (mark) => (mark.spoken ? [mark.text + mark.flags, mark.spoken, mark.classes.join(" ")] : mark);
    return {
      tally: [complete, length, enders, players.map(({ place }) => place)],
      leaders: upTo(game.holes).map((hole) => leaderOf(game.view, hole)),
      strips: strips(game).map(({ heading, par, cells }) => [heading, par, ...cells.map(cell)]),
      notes: notes(game),
      key: cardKey(game),
    };
  },
  total: async (about, { total, ...view }) => totalFault({ about, view, form: formOf(about) }, total) ?? null,
  async history(view, line) {
    freshStorage();
    return lineWords(await offlineGame(view.about, view), line);
  },
  async writeGame(_, { code, ...view }) {
    return lineOf(gameFrom(view, code));
  },
  async readGame(lobby, text) {
    try {
      const game = readGame(lobby, readLine(linesIn(text)[0]));
      strips(game);
      return { line: lineOf(game), totals: game.tally.players.map(({ total }) => total) };
    } catch (error) {
      if (error instanceof Unreadable) return error.message;
      throw error;
    }
  },
  solitaire(rules, { start, moves }) {
    const now = solitaire.positionAfter(rules, start, moves);
    const refusals = [...solitaire.COLUMNS, solitaire.DRAW].map((move) => solitaire.whyNot(rules, now, move));
    const over = solitaire.isOver(rules, now);
    return { position: now, over, golf: solitaire.golfScore(now), refusals: over ? null : refusals };
  },
  guide: (rules, { start, moves }) => moves.map((_, made) => guidance(rules, start, moves.slice(0, made))),
  setup: (about, start) => setupFault(about, start) ?? null,
  pars: (_, text) => readPars(text).error ?? readPars(text).pars,
  deal: (rules, [size, deal]) => dealt(rules, rules.sizes[size], deal),
  result: resultOf,
  counted: (noun, count) => counted(count, noun),
  names: (_, text) => splitNames(text),
  shortNames: (_, names) => shortNames(names),
  name: (_, name) => [nameKey(name), lookalikeKey(name)],
};

const { judge, facts, cases } = await json(process.stdin);
const verdicts = [];
for (const each of cases) verdicts.push(await JUDGES[judge](facts, each));
console.log(JSON.stringify(verdicts));
