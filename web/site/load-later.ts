import type { StudyScope } from "../widgets/study-scope.js";

const PATIENCE_MS = 1500;

/** A link can name the figure to open at. */
function showFigure(name: string): void {
  const figure = document.querySelector<HTMLElement>(`cliolab-${CSS.escape(name)}`);
  // Once the widgets above it have taken their places.
  requestAnimationFrame(() => {
    figure?.scrollIntoView({ block: "center" });
    figure?.focus({ preventScroll: true });
  });
}

/**
 * The widgets below a room's first figure wait until it has a result, so that laying them out does
 * not hold that up. A reader who scrolls or tabs, or a slow machine, gets them sooner.
 */
export function loadLater(load: () => Promise<unknown>): void {
  const tasks = document.querySelector<StudyScope>("cliolab-study")?.session.tasks;
  const figure = new URLSearchParams(location.hash.slice(1)).get("figure");
  void new Promise((resolve) => {
    tasks?.addEventListener("progress", () => {
      if (tasks.watched.some((task) => task.result)) requestAnimationFrame(resolve);
    });
    if (figure) resolve(undefined);
    for (const name of ["scroll", "keydown"]) addEventListener(name, resolve, { once: true });
    setTimeout(resolve, PATIENCE_MS);
  })
    .then(load)
    .then(() => {
      if (figure) showFigure(figure);
    });
}
