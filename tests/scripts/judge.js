// Answers the cases that test_both_languages.py sends on standard input.

import { json } from "node:stream/consumers";
import { lookalikeKey, nameKey } from "../../golfcore/ui/static/lib/names.js";
import * as solitaire from "../../golfcore/ui/static/solitaire/rules.js";
import { formOf, freshStorage, offlineGame } from "./support.js";

const JUDGES = {
  async entry(about, { text, penalty, ...context }) {
    const form = await formOf(about);
    const { value, error } = form.read({ text, penalty }, { ...context, mode: "total" });
    return error ?? [value.cards ?? null, form.strokes(value, context)];
  },
  async game(about, { edits, ...view }) {
    freshStorage();
    const game = await offlineGame(about, view);
    for (const { value, ...cell } of edits) game.edit(cell, value);
    return game.tally;
  },
  solitaire(rules, { start, moves }) {
    const now = solitaire.positionAfter(rules, start, moves);
    const refusals = [...solitaire.COLUMNS, solitaire.DRAW].map((move) => solitaire.whyNot(rules, now, move));
    const over = solitaire.isOver(rules, now);
    return { position: now, over, golf: solitaire.golfScore(now), refusals: over ? null : refusals };
  },
  name: (_, name) => [nameKey(name), lookalikeKey(name)],
};

const { judge, facts, cases } = await json(process.stdin);
const verdicts = [];
for (const each of cases) verdicts.push(await JUDGES[judge](facts, each));
console.log(JSON.stringify(verdicts));
