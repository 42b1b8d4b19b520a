// All but the first view lie packed in the page, until the address names one:
// #student/ID/EXERCISE/CASE, #exercises/EXERCISE/CASE or #review/KIND.

const views = (() => {
  const packed = new Map();
  for (const script of document.querySelectorAll("[data-view]")) packed.set(script.dataset.view, script);
  const [home, view, title] = [byId("home"), byId("view"), document.title];
  const scrolled = new Map();
  let parts;
  let current = "";
  // The list of links that led to this student, which Previous and Next then follow.
  let trail = { links: [], from: "#" };

  async function unpack(name) {
    const bytes = Uint8Array.from(atob(packed.get(name).textContent), (c) => c.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  }

  async function markupOf(name) {
    parts ??= unpack("parts").then(JSON.parse);
    const [markup, common] = await Promise.all([unpack(name), parts]);
    return markup.replace(/<!--(\d+)-->/g, (_, number) => common[number]);
  }

  // Split an address, and spell its parts as Python does, however it was typed or pasted.
  function steps(hash) {
    const hex = (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
    const respelt = (step) => encodeURIComponent(decodeURIComponent(step)).replace(/[!'()*]/g, hex);
    try {
      return hash.slice(1).split("/").filter(Boolean).map(respelt);
    } catch {
      return [hash];
    }
  }

  const viewName = (path) => path.slice(0, path[0] === "student" ? 2 : 1).join("/");

  function placeInTrail(path) {
    const leadsTo = (depth) => {
      const wanted = `#${path.slice(0, depth).join("/")}/`;
      return trail.links.findIndex((link) => `${link.hash}/`.startsWith(wanted));
    };
    const place = () => [leadsTo(3), leadsTo(2)].find((index) => index >= 0) ?? -1;
    if (place() < 0) {
      const columns = [...(roll.body.rows[0]?.querySelectorAll("a") ?? [])];
      const column = columns.findIndex((link) => steps(link.hash)[2] === path[2]);
      trail = { links: roll.links(Math.max(column, 0)), from: "#" };
    }
    return place();
  }

  function showStepper(path) {
    const index = placeInTrail(path);
    trail.at = index;
    byId("back").href = trail.from;
    byId("position").textContent = index < 0 ? "" : `${index + 1} / ${trail.links.length}`;
    for (const [id, step] of [["previous", -1], ["next", 1]]) {
      const link = index >= 0 && trail.links[index + step];
      if (link) byId(id).href = link.hash;
      else byId(id).removeAttribute("href");
    }
  }

  function reveal(target) {
    for (let open = target; open; open = open.parentElement.closest("details")) open.open = true;
    target.scrollIntoView();
    target.firstElementChild.focus({ preventScroll: true });
  }

  async function route() {
    const hash = location.hash;
    const path = steps(hash);
    const name = viewName(path);
    const isKnown = name !== "parts" && packed.has(name);
    const isStudent = isKnown && path[0] === "student";
    const cameFromStudent = current.startsWith("student/");
    if (name !== current) {
      const markup = isKnown ? await markupOf(name) : "";
      if (hash !== location.hash) return;
      scrolled.set(current, scrollY);
      view.innerHTML = markup;
      current = name;
    }
    [home.hidden, view.hidden, byId("stepper").hidden] = [name !== "", !isKnown, !isStudent];
    // A student's markup does not say whose it is: its ids begin with “exercise”.
    const target = isKnown && byId((isStudent ? ["exercise", ...path.slice(2)] : path).join("/"));
    const isWhole = path.join("/") === name && (isKnown || !name);
    byId("lost").hidden = isWhole || Boolean(target);
    for (const tab of document.querySelectorAll(".tabs a")) {
      if (tab.hash.slice(1) === (isStudent ? "" : name)) tab.setAttribute("aria-current", "page");
      else tab.removeAttribute("aria-current");
    }
    const whose = isStudent ? view.querySelector("h2").textContent : "";
    byId("whose").textContent = whose;
    document.title = whose ? `${whose} – ${title}` : title;
    if (isStudent) showStepper(path);
    if (isKnown) view.focus({ preventScroll: true });
    scrollTo(0, name ? 0 : (scrolled.get("") ?? 0));
    if (target && target.matches("details")) reveal(target);
    const left = cameFromStudent && !name && trail.links[trail.at]?.closest("#roll tr > *");
    if (left) roll.move(left, 0, 0);
    document.body.dataset.shown = hash;
  }

  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    const list = link?.closest("[data-trail]");
    if (list) {
      const distinct = new Map([...list.querySelectorAll("a")].map((each) => [each.hash, each]));
      trail = { links: [...distinct.values()], from: `#${list.closest("details").id}` };
    } else if (roll.body.contains(link)) {
      trail = { links: roll.links(link.parentElement.cellIndex), from: "#" };
    }
    // The address bar always holds a link to what was opened last.
    const details = target.closest("summary")?.parentElement;
    if (details?.id && !details.open) {
      history.replaceState(null, "", `#${details.id.replace(/^exercise\//, `${current}/`)}`);
      document.body.dataset.shown = location.hash;
    }
  });
  addEventListener("hashchange", route);
  route();

  return { isHome: () => !home.hidden };
})();
