// On the solver page: calls a player of the party back when a round begins.

import { make, memory } from "./dom.js";
import { connect } from "./link.js";
import { say } from "./text.js";

const partyPath = memory("sessionStorage", "party").get() || new URL(".", location.href).pathname;

if (memory("localStorage", `seat at ${partyPath}`).get()) {
  const link = make("a");
  link.href = partyPath;
  const call = make("p", "round-call");
  call.setAttribute("role", "alert");
  document.body.prepend(call);
  // Without the seat's token: no round should wait for someone who is not looking at it.
  connect(
    () => "",
    ({ type }) => {
      if (type === "countdown" || type === "playing") {
        link.textContent = say("solver.round_call");
        call.replaceChildren(link);
      }
      if (type === "lobby" || type === "results" || type === "goodbye") call.replaceChildren();
    },
    () => {},
  );
}
