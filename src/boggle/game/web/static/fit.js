// No one scrolls a television, so a list of players shrinks until it all shows.

const LEAST = 0.3;
const HALVINGS = 6;

/**
 * Keep `--fit` on `list` at the largest share, up to 1, at which nothing overflows. The styles
 * decide where it counts: there they scale the text by it, in a box whose size is fixed.
 * @param {HTMLElement} list
 */
export function keepFitted(list) {
  let fittedLength = 0;
  let frame = 0;
  const fits = () => list.scrollWidth <= list.clientWidth && list.scrollHeight <= list.clientHeight;

  /** @param {number} share */
  function fitsAt(share) {
    list.style.setProperty("--fit", String(share));
    return fits();
  }

  function fit() {
    fittedLength = list.textContent.length;
    if (fitsAt(1)) return;
    let [low, high] = [LEAST, 1];
    for (let halved = 0; halved < HALVINGS; halved++) {
      const middle = (low + high) / 2;
      [low, high] = fitsAt(middle) ? [middle, high] : [low, middle];
    }
    fitsAt(low);
  }

  // A round's list changes ten times a second, and mostly needs no other size.
  function refitSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (list.textContent.length < fittedLength || !fits()) fit();
      fittedLength = list.textContent.length;
    });
  }

  new ResizeObserver(fit).observe(list, { box: "border-box" });
  new MutationObserver(refitSoon).observe(list, { childList: true });
  document.fonts.addEventListener("loadingdone", fit);
}
