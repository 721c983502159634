// Choosing a course, typing a new one, and correcting or removing one that was typed.

import { sameName } from "../lib/names.js";
import { faultNotice, field, key, row, select } from "./controls.js";
import { nameFault, readPars } from "./setup.js";
import { sum } from "./typing.js";

/** @import { Lobby, Page } from "./types.js" */
/** @import { Choices } from "./start.js" */

// No course's name has a space in front.
const [BY_HOLE, TYPED] = [" by hole", " typed"];

/** @type {(lobby: Lobby, name: string) => Lobby["courses"][0]} */
const saved = ({ courses }, name) => courses.find((each) => each.name === name) ?? courses[0];

/** @type {(choices: Choices, lobby: Lobby) => { name: string | null, pars: number[], error?: string }} */
export function courseChoice(choices, lobby) {
  if (choices.course === BY_HOLE) return { name: null, pars: [] };
  if (choices.course !== TYPED) return saved(lobby, choices.course);
  const name = choices.courseName.trim();
  const { pars, error } = readPars(choices.pars);
  const taken = lobby.courses.find((each) => each.name !== choices.editing && sameName(each.name, name));
  const clash = `A course called ${taken?.name} has other pars. Give this one another name.`;
  const clashes = taken && taken.pars.join() !== pars.join();
  return { name, pars, error: nameFault(name, "course") ?? error ?? (clashes ? clash : undefined) };
}

/** @param {Choices} choices @param {Page["lobby"]} link */
export function keepTypedCourse({ course, courseName, pars, editing }, link) {
  if (course === TYPED) link.send({ type: "save-course", name: courseName.trim(), pars, replaces: editing });
}

/** @param {Choices} choices @param {Lobby} lobby @param {Page["lobby"]} link @param {HTMLElement} count The control for a number of holes. */
export function courseFields(choices, lobby, link, count) {
  const course = saved(lobby, choices.course);
  const chosen = [BY_HOLE, TYPED].includes(choices.course) ? choices.course : course.name;
  const { error } = courseChoice(choices, lobby);
  const labels = new Map(lobby.courses.map(({ name, pars }) => [name, `${name} (${pars.length} holes, par ${sum(pars)})`]));
  labels.set(BY_HOLE, "Choose the par hole by hole");
  labels.set(TYPED, choices.editing ? `Correcting ${choices.editing}` : "New course, from a scorecard");
  const choose = (/** @type {string} */ name) => Object.assign(choices, { course: name, editing: "" });
  const edit = () =>
    Object.assign(choices, { course: TYPED, editing: course.name, courseName: course.name, pars: course.pars.join(" ") });
  function save() {
    if (error) return;
    keepTypedCourse(choices, link);
    choose(choices.courseName.trim());
  }
  // Its name and pars stay in the fields, so removing it can be undone by starting a game on it.
  function remove() {
    link.send({ type: "remove-course", name: choices.editing });
    choices.editing = "";
  }
  return [
    select("Course", [...labels.keys()], chosen, choose, (name) => labels.get(name) ?? name),
    chosen === BY_HOLE && count,
    chosen === course.name && course.typed && row(key("Correct or remove this course", edit)),
    chosen === TYPED && [
      field(choices, "Course name", "courseName"),
      field(choices, "Par of each hole, in order", "pars", { inputmode: "numeric", placeholder: "4 3 5 4 4 3 4 5 4" }),
      choices.editing && [row(key("Save the course", save), key("Remove it", remove)), faultNotice(error)],
    ],
  ];
}
