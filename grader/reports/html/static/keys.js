// This script lets the teacher move through the report with the keyboard.

(() => {
  const ARROWS = { ArrowDown: [1, 0], ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1] };
  const STEPS = { j: "next", k: "previous", Escape: "back" };
  const search = byId("search");

  function actionFor({ key, target }) {
    if (target === search) return ["Enter", "ArrowDown"].includes(key) && (() => roll.focusOn(0, 0));
    if (target.matches("select")) return null;
    if (key === "/") {
      return () => {
        if (views.isHome()) return search.select();
        addEventListener("hashchange", () => search.select(), { once: true });
        location.hash = "";
      };
    }
    const cell = target.closest("#roll tbody tr > *");
    if (cell && key in ARROWS) return () => roll.move(cell, ...ARROWS[key]);
    const step = STEPS[key] ?? STEPS[key.toLowerCase()];
    if (step && !byId("stepper").hidden) return () => byId(step).click();
    return key === "Escape" && !views.isHome() && (() => (location.hash = ""));
  }

  document.addEventListener("keydown", (event) => {
    const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionFor(event);
    if (action) {
      event.preventDefault();
      action();
    }
  });
})();
