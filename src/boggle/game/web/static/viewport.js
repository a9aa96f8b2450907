// Tells the styles how much of the page can be seen. An iPhone's keyboard slides over the page and
// changes no unit of CSS and no media query: only `visualViewport` knows of it.

const SHORT_REM = 28;

function measure() {
  const root = document.documentElement;
  // A reader who has zoomed in means to see a part of the page, not a smaller page.
  if (!visualViewport || visualViewport.scale > 1.01) return;
  const { height, offsetTop } = visualViewport;
  root.style.setProperty("--view-height", `${height}px`);
  root.style.setProperty("--view-top", `${offsetTop}px`);
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  root.classList.toggle("short", height <= SHORT_REM * rem);
}

export function followViewport() {
  visualViewport?.addEventListener("resize", measure);
  visualViewport?.addEventListener("scroll", measure);
  measure();
}
