// A browser restores the window's scroll before scripts have drawn the page, and never a table's.

interface Place {
  window: number;
  boxes: [left: number, top: number][];
  open: boolean[];
}

const boxes = () => [...document.querySelectorAll(".scroll")];
const folds = () => [...document.querySelectorAll("details")];
const key = () => `place ${location.pathname}${location.search}`;

addEventListener("pagehide", () => {
  const place: Place = {
    window: scrollY,
    boxes: boxes().map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]),
    open: folds().map(({ open }) => open),
  };
  sessionStorage.setItem(key(), JSON.stringify(place));
});

/** After Back or a reload, returns to where the reader was. Call it once the page is drawn. */
export function restorePlace(): void {
  const [arrival] = performance.getEntriesByType("navigation");
  if (!(arrival instanceof PerformanceNavigationTiming) || arrival.type === "navigate") return;
  const place: Place | null = JSON.parse(sessionStorage.getItem(key()) ?? "null");
  if (!place) return;
  folds().forEach((fold, index) => (fold.open = place.open[index] ?? fold.open));
  boxes().forEach((box, index) => box.scrollTo(...(place.boxes[index] ?? [0, 0])));
  scrollTo(0, place.window);
}
