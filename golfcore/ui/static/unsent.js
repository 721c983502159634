// On every page: entries that a closed tab left behind go out as soon as the app is opened anywhere.

import { Link } from "./lib/link.js";

export default function () {
  Link.resumeAll();
}
