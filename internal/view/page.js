/** How many names have been marked, which picks the next one's colour. @type {number} */
let marks = 0;

/** Marks or unmarks a value or block in every column. @param {string} name */
function toggle(name) {
  const colour = `hsl(${50 + 137 * marks++} 90% 55% / 0.5)`;
  for (const element of document.querySelectorAll(`[data-name="${name}"]`)) {
    element.classList.toggle("marked");
    /** @type {HTMLElement} */ (element).style.setProperty("--mark", colour);
  }
}

/** Scrolls the other columns to the first mention of a name. @param {string} name @param {Element | null} clicked */
function reveal(name, clicked) {
  for (const column of document.querySelectorAll("section")) {
    const first = column.querySelector(`pre .marked[data-name="${name}"]`);
    if (!first || column === clicked) continue;
    const below = first.getBoundingClientRect().top - column.getBoundingClientRect().top;
    if (below < 40 || below > column.clientHeight - 20) column.scrollTop += below - column.clientHeight / 2;
  }
}

document.addEventListener("click", (/** @type {MouseEvent} */ event) => {
  const target = /** @type {Element} */ (event.target);
  const name = target.closest("[data-name]")?.getAttribute("data-name");
  if (name) {
    toggle(name);
    reveal(name, target.closest("section"));
  }
  target.closest("h2")?.parentElement?.classList.toggle("folded");
});
