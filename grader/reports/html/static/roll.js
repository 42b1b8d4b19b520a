"use strict";
// This script searches, filters and sorts the table of students. Only the first rows are laid
// out, since that is what takes a browser time.

const byId = (id) => document.getElementById(id);

const roll = (() => {
  const PAGE = 100; // roll.html hides the rows after these.
  const table = byId("roll");
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  let matching = rows;
  let shown = PAGE;

  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const nameOf = (row) => row.cells[0].firstElementChild.textContent;
  const idOf = (row) => row.cells[0].querySelector("small")?.textContent ?? "";

  function hasStatus(row) {
    const [status, column] = [byId("status").value, byId("exercise").value];
    if (status === "late") return row.cells[0].matches(".late");
    const wanted = {
      "": ":not(.missing)",
      flagged: ".flagged, .needs_review, .grader_error",
    }[status] ?? `.${status}`;
    return (column ? [row.cells[column]] : [...row.cells]).some((cell) => cell.matches(wanted));
  }

  function show(count) {
    shown = count;
    const visible = new Set(matching.slice(0, shown));
    for (const row of rows) row.hidden = !visible.has(row);
    byId("count").value = matching.length < rows.length ? `${matching.length} / ${rows.length}` : "";
    byId("more").hidden = matching.length <= shown;
    byId("nobody").hidden = matching.length > 0;
  }

  function filter() {
    const words = folded(byId("search").value).split(/\s+/);
    matching = rows.filter((row) => {
      const text = folded(`${nameOf(row)} ${idOf(row)}`);
      return words.every((word) => text.includes(word)) && hasStatus(row);
    });
    show(PAGE);
  }

  function sort(heading) {
    const column = heading.cellIndex;
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const score = ({ cells }) => (cells[column].matches(".missing") ? -1 : cells[column].dataset.score);
    const keys = new Map(rows.map((row) => [row, column ? Number(score(row)) : nameOf(row)]));
    const compare = column ? (a, b) => a - b : collator.compare;
    rows.sort((a, b) => sign * compare(keys.get(a), keys.get(b)));
    body.replaceChildren(...rows);
    filter();
  }

  const showMore = () => show(shown + PAGE);
  const linkIn = (row, column) => row?.cells[column]?.querySelector("a");

  function focusOn(index, column) {
    if (index >= shown && index < matching.length) show(index + PAGE);
    linkIn(matching[index], column)?.focus();
  }

  byId("search").addEventListener("input", filter);
  for (const id of ["status", "exercise"]) byId(id).addEventListener("change", filter);
  byId("more").addEventListener("click", showMore);
  for (const button of table.querySelectorAll("button")) {
    button.addEventListener("click", () => sort(button.parentElement));
  }
  addEventListener("beforeprint", () => show(Infinity));
  addEventListener("afterprint", () => show(PAGE));
  addEventListener("pageshow", filter); // A browser may restore what was typed.

  return {
    body,
    focusOn,
    links: (column) => matching.map((row) => linkIn(row, column)),
    move(cell, down, right) {
      focusOn(matching.indexOf(cell.parentElement) + down, cell.cellIndex + right);
    },
  };
})();
