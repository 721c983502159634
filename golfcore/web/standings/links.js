// Follows the standings' plain links without reloading the page, and says where they led.

import { el } from "../lib/dom.js";

export default function (root, props, host) {
  const status = el("p.spoken-only", { role: "status" });
  root.append(status);
  let address = props.address;
  let followedIn = null; // the name of the row of links that had the focus

  function follow(event) {
    const link = event.target.closest?.(".standings a[href]");
    if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (link.href === location.href) return;
    followedIn = link.closest(".switch, .tabs")?.ariaLabel ?? "Views";
    host.follow(link.href);
    if (link.closest(".pager")) link.closest(".standings").scrollIntoView();
    else if (!link.closest(".stay")) host.scrollToTop();
  }

  // The link that had the focus is redrawn, which would send a keyboard back to the top of the page.
  const redrawn = new MutationObserver(() => {
    if (!followedIn || document.activeElement !== document.body) return;
    document.querySelector(`.standings nav[aria-label="${followedIn}"] [aria-current]`)?.focus({ preventScroll: true });
  });
  const letGo = () => (followedIn = null);

  // Replaced and not pushed, or Back would lead to the bare address and straight here again.
  function spellOut({ asked, address }) {
    const stillThere = asked && String(new URLSearchParams(location.search)) === String(new URLSearchParams(asked));
    if (stillThere && location.pathname.endsWith("/standings")) history.replaceState(history.state, "", address);
  }

  spellOut(props);
  redrawn.observe(document.body, { childList: true, subtree: true });
  host.signal.addEventListener("abort", () => redrawn.disconnect());
  document.addEventListener("click", follow, { signal: host.signal });
  document.addEventListener("pointerdown", letGo, { signal: host.signal });
  return (next) => {
    if (next.address !== address) status.textContent = next.spoken;
    address = next.address;
    spellOut(next);
  };
}
