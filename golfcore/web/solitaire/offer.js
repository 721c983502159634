// A first visit's offer of the guided hole.

import { card, cardBack } from "../lib/cards.js";
import { el } from "../lib/dom.js";
import { faceOf } from "./deck.js";

/** @param {HTMLElement} root @param {unknown} _props @param {import("../lib/types.js").Host} host */
export default function (root, _props, { follow }) {
  root.append(
    el(
      "section.offer.felt",
      { "aria-label": "New to Solitaire Golf?" },
      el(
        "div.fan",
        { "aria-hidden": true },
        cardBack(),
        ["JC", "QH", "KS"].map((code) => card({ art: faceOf(code) })),
      ),
      el("h2", {}, "New to Solitaire Golf?"),
      el("button.button", { onclick: () => follow("/solitaire?guide=1") }, "Learn it in one hole"),
    ),
  );
}
