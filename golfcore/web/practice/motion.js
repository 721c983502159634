// Cards slide from where they were, so that a turn can be followed by eye.

import { animate } from "../lib/cards.js";

const SLIDE = { duration: 320, easing: "ease-out", fill: "backwards" };
const DEAL_GAP_MS = 18;

/** Animate a frame that has just been drawn. Its motions name spots, which are `data-spot` attributes. */
export function move(page, frame) {
  for (const animation of page.getAnimations({ subtree: true })) animation.cancel();
  const at = (spot) => [...page.querySelectorAll(`[data-spot="${spot}"]`)];
  const trips = frame.dealt
    ? [...page.querySelectorAll(".place .card")].map((card) => [page.querySelector(".pile"), card])
    : frame.motions.flatMap(([from, to]) => at(to).map((card) => [at(from)[0], card]));
  // Measure everything first, since a card that is sliding is not where it belongs.
  const starts = trips.map(([source, card]) => offset(source, card));
  trips.forEach(([, card], order) => {
    const frames = [{ transform: starts[order], zIndex: 1 }, { transform: "none", zIndex: 1 }];
    animate(card, frames, { ...SLIDE, delay: frame.dealt ? order * DEAL_GAP_MS : 0 });
  });
}

function offset(source, card) {
  const [from, to] = [source, card].map((element) => element.getBoundingClientRect());
  const across = from.left + from.width / 2 - to.left - to.width / 2;
  const down = from.top + from.height / 2 - to.top - to.height / 2;
  return `translate(${across}px, ${down}px)`;
}
