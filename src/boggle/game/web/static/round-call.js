// On the solver page: calls a player of the party back when a round begins.

import { make } from "./dom.js";
import { connect } from "./link.js";
import { hasSeatAt, partyPath } from "./seat-token.js";
import { say } from "./text.js";

const path = partyPath.get() || new URL(".", location.href).pathname;

if (hasSeatAt(path)) {
  const link = make("a");
  link.href = path;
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
