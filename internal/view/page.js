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

document.addEventListener("click", (/** @type {MouseEvent} */ event) => {
  const target = /** @type {Element} */ (event.target);
  const name = target.closest("[data-name]")?.getAttribute("data-name");
  if (name) toggle(name);
  target.closest("h2")?.parentElement?.classList.toggle("folded");
});
