// Choosing a course, typing a new one, and correcting or removing one that was typed.

import { el } from "../lib/dom.js";
import { nameKey } from "../lib/names.js";
import { field, key } from "./controls.js";
import { coursesOf, nameFault, readPars } from "./setup.js";
import { sum } from "./typing.js";

/** @import { Page } from "./page.js" */
/** @import { Choices } from "./start.js" */
/** @import { Lobby } from "./types.js" */

// No course's name has a space in front.
const [BY_HOLE, TYPED] = [" by hole", " typed"];

/** @type {(choices: Choices, lobby: Page["lobby"]) => Lobby["courses"][0]} */
const saved = ({ course }, lobby) => coursesOf(lobby).find(({ name }) => name === course) ?? coursesOf(lobby)[0];

/** @type {(choices: Choices, lobby: Page["lobby"]) => { course: string | null, pars: number[], error?: string }} */
export function courseChoice(choices, lobby) {
  if (choices.course === BY_HOLE) return { course: null, pars: [] };
  if (choices.course !== TYPED) return { course: saved(choices, lobby).name, pars: saved(choices, lobby).pars };
  const [course, { pars, error }] = [choices.courseName.trim(), readPars(choices.pars)];
  const taken = coursesOf(lobby).find(
    (each) => each.name !== choices.editing && nameKey(each.name) === nameKey(course) && each.pars.join() !== pars.join(),
  );
  const clash = taken && `A course called ${taken.name} is saved with other pars. Give this one another name.`;
  return { course, pars, error: nameFault(course, "course") ?? error ?? clash };
}

/** @param {Choices} choices @param {Page["lobby"]} lobby */
export function keepTypedCourse({ course, courseName, pars, editing }, lobby) {
  if (course === TYPED) lobby.send({ type: "save-course", name: courseName.trim(), pars, replaces: editing });
}

/** @param {Choices} choices @param {Page["lobby"]} lobby @param {HTMLElement} count The control for a number of holes. */
export function courseFields(choices, lobby, count) {
  const course = saved(choices, lobby);
  const chosen = [BY_HOLE, TYPED].includes(choices.course) ? choices.course : course.name;
  /** @type {(value: string, label: string) => HTMLElement} */
  const option = (value, label) => el("option", { value, selected: value === chosen }, label);
  const oninput = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    Object.assign(choices, { course: target.value, editing: "" });
  const edit = () =>
    Object.assign(choices, { course: TYPED, editing: course.name, courseName: course.name, pars: course.pars.join(" ") });
  const { error } = courseChoice(choices, lobby);
  function save() {
    if (error) return;
    keepTypedCourse(choices, lobby);
    Object.assign(choices, { course: choices.courseName.trim(), editing: "" });
  }
  // Its name and pars stay in the fields, so removing it can be undone by starting a game on it.
  function remove() {
    lobby.send({ type: "remove-course", name: choices.editing });
    choices.editing = "";
  }
  return [
    el(
      "select.field",
      { "aria-label": "Course", oninput },
      coursesOf(lobby).map(({ name, pars }) => option(name, `${name} (${pars.length} holes, par ${sum(pars)})`)),
      option(BY_HOLE, "Choose the par hole by hole"),
      option(TYPED, choices.editing ? `Correcting ${choices.editing}` : "New course, from a scorecard"),
    ),
    chosen === BY_HOLE && count,
    chosen === course.name && course.typed && el("div.row", {}, key("Correct or remove this course", edit)),
    chosen === TYPED && [
      field(choices, "Course name", "courseName"),
      field(choices, "Par of each hole, in order", "pars", { inputmode: "numeric", placeholder: "4 3 5 4 4 3 4 5 4" }),
      choices.editing && [
        el("div.row", {}, key("Save the course", save), key("Remove it", remove)),
        error && el("p.notice.bad", {}, error),
      ],
    ],
  ];
}
