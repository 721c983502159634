// What checked scripts see of play.js, which is not itself checked.

import type { Host, Widget } from "../lib/types.js";

export default function (root: HTMLElement, props: object, host: Host): Widget;
