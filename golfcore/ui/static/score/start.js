// Setting up a game. Python checks the request and answers in `props.reply`; all that was typed stays.

import { el, patch } from "../lib/dom.js";
import { key } from "./keys.js";
import { seating } from "./seating.js";
import { sum } from "./typing.js";

const BY_HOLE = "by-hole";
const NEW_COURSE = "new";

export default function (root, props, { tell }) {
  const form = {
    game: props.games[0],
    players: [],
    first: null,
    typed: "",
    confirmed: [],
    holes: "9",
    course: "0",
    courseName: "",
    pars: "",
    rules: {},
    played: "",
    asked: null,
    reply: {},
  };

  function ask(request) {
    form.asked = Date.now();
    form.reply = {};
    tell({ nonce: form.asked, ...request });
  }

  function start() {
    if (!seats.addTyped()) return;
    if (root.querySelector("[type=datetime-local]").validity.badInput) {
      form.reply = { error: "“Played at” needs both a date and a time, or neither." };
      return;
    }
    const course = form.game.has_par ? form.course : BY_HOLE;
    ask({
      kind: form.game.kind,
      players: form.players,
      confirmed: form.confirmed,
      first_seat: Math.max(0, form.players.indexOf(form.first)),
      holes: form.holes,
      course: props.courses[course]?.[0],
      new_course: course === NEW_COURSE ? { name: form.courseName, pars: form.pars } : null,
      rules: Object.fromEntries(form.game.house_rules.map(({ key }) => [key, Boolean(form.rules[key])])),
      played: form.played,
    });
  }

  const seats = seating(form, () => props.roster);
  const choice = (label, chosen, choose) => key(label, choose, { "aria-pressed": chosen });
  const group = (label, ...content) => el("fieldset", {}, el("legend", {}, label), content);
  const field = (label, name, attributes = {}) =>
    el("label", {}, label, el("input.field", { value: form[name], oninput: ({ target }) => (form[name] = target.value), ...attributes }));

  function length() {
    const { word, has_par } = form.game;
    const count = el(
      "div.row.length",
      {},
      ["9", "18"].map((holes) => choice(`${holes} ${word}s`, form.holes === holes, () => (form.holes = holes))),
      field(el("span", {}, "or"), "holes", { inputmode: "numeric", "aria-label": `Number of ${word}s` }),
    );
    if (!has_par) return group("Length", count);
    const option = (value, label) => el("option", { value, selected: form.course === String(value) }, label);
    const describe = ([name, pars]) => `${name} (${pars.length} holes, par ${sum(pars)})`;
    return group(
      "Course",
      el(
        "select.field",
        { "aria-label": "Course", oninput: ({ target }) => (form.course = target.value) },
        props.courses.map((course, index) => option(index, describe(course))),
        option(BY_HOLE, "Choose the par hole by hole"),
        option(NEW_COURSE, "New course, from a scorecard"),
      ),
      form.course === BY_HOLE && count,
      form.course === NEW_COURSE && [
        field("Course name", "courseName"),
        field("Par of each hole, in order", "pars", { inputmode: "numeric", placeholder: "4 3 5 4 4 3 4 5 4" }),
      ],
    );
  }

  function more() {
    const rule = ({ key: name, label }) =>
      key([el("span", { "aria-hidden": true }, form.rules[name] ? "☑ " : "☐ "), label], () => (form.rules[name] = !form.rules[name]), {
        kind: "rule",
        role: "checkbox",
        "aria-checked": Boolean(form.rules[name]),
      });
    return el(
      "details",
      {},
      el("summary", {}, "House rules, or a game played earlier"),
      group("House rules", form.game.house_rules.map(rule)),
      field("Played at, in the club’s time zone (blank for now)", "played", { type: "datetime-local" }),
    );
  }

  function reply() {
    const { error, typed, known, may_differ } = form.reply;
    if (!typed) return error && el("p.notice.bad", {}, error);
    const useKnown = () => {
      form.players = form.players.map((name) => (name === typed ? known : name));
      if (form.first === typed) form.first = known;
      start();
    };
    return el(
      "div.notice",
      {},
      el("p", {}, `${known} is already on the roster, and you typed ${typed}.`, !may_differ && " For someone else, add an initial."),
      el("div.row", {}, key(`Use ${known}`, useKnown), may_differ && key(`${typed} is someone else`, () => (form.confirmed.push(typed), start()))),
    );
  }

  function draw() {
    const { again, games } = props;
    const againLabel = again && [el("b", {}, "Same again"), el("span", {}, again.game), el("span", {}, again.who)];
    patch(
      root,
      el("div", {}, again && key(againLabel, () => ask({ again: again.code }), { kind: "again" })),
      group("Game", el("div.games", {}, games.map((game) => choice(game.title, game.kind === form.game.kind, () => (form.game = game))))),
      group("Players, clockwise round the table", seats.view()),
      length(),
      more(),
      el("div", { role: "alert" }, reply()),
      key("Start game", start, { kind: "primary.start" }),
    );
  }

  root.addEventListener("click", ({ target }) => target.closest("button") && draw());
  root.addEventListener("input", draw);
  root.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && draw());
  draw();
  return {
    update(next) {
      props = next;
      if (next.reply.to === form.asked) form.reply = next.reply;
      draw();
    },
  };
}
