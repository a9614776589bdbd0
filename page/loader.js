// Runs inline in <head>, before the first paint: picks the language and the felt, starts every
// download, keeps an early Deal, and says what to do when the game cannot start.
// Python reaches it through soft17.web.platform.boot.
(() => {
  const html = document.documentElement;
  const config = JSON.parse(document.getElementById("boot-config").textContent);
  const query = new URLSearchParams(location.search);
  const root = new URL(config.root, location.href).href;
  const asset = (name) => root + config.assets[name];
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const failed = new Set(); // The names of the files whose download has failed.
  let onArrival;

  function saved(key) {
    try {
      return localStorage.getItem(`soft17:${key}`) || "";
    } catch {
      return ""; // Storage is blocked.
    }
  }

  // A region implies a script: zh-SG is written as zh-Hans is, and zh-HK as zh-Hant.
  function writing(tag) {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag; // Some systems report a malformed tag, such as en-US@posix.
    }
  }

  function chooseLanguage() {
    const codes = Object.keys(config.folders);
    const named = (name) => codes.find((code) => code.toLowerCase() === name?.toLowerCase());
    // Intl is slow to start, and English and Korean need none of it.
    const spoken = navigator.languages.map(
      (tag) => named(tag.split("-")[0]) ?? codes.find((code) => writing(code) === writing(tag)),
    );
    const atRoot = !config.folders[html.lang];
    const wishes = [query.get("lang"), ...(atRoot ? [saved("lang"), ...spoken] : [])];
    return wishes.map(named).find(Boolean) ?? html.lang;
  }

  function rememberLanguage({ target }) {
    const link = target.closest("a[hreflang]");
    try {
      if (link) localStorage.setItem("soft17:lang", link.hreflang);
    } catch {
      // The link itself still names the language.
    }
  }

  // The same table, or practice round, in the other language. Python may have changed the address.
  function aimLanguageLinks() {
    for (const link of document.querySelectorAll("a[hreflang]")) {
      const parameters = new URLSearchParams(location.search);
      parameters.set("lang", link.hreflang);
      link.search = String(parameters).replace(/%2C/g, ",");
    }
  }

  // The other language takes the place of the game's first entry in the history, so that Back
  // does not walk through screens in this one. Python counts the entries.
  function switchLanguage(event) {
    const link = event.target.closest("a[hreflang]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const { href } = link;
    const { behind } = JSON.parse(history.state?.soft17 ?? "{}");
    if (!behind) return location.replace(href);
    // No popstate comes if the browser has dropped so old an entry.
    const tooOld = setTimeout(() => location.replace(href), 1000);
    onArrival = (arrival) => {
      arrival.stopImmediatePropagation();
      clearTimeout(tooOld);
      location.replace(href);
    };
    history.go(-behind);
  }

  function chooseFelt() {
    const [lastTable, lastRoom] = saved("view").split(" ");
    const usual = html.lang.startsWith("zh") ? "hall" : "classic";
    const among = (known, ...wishes) => [...wishes, ...known].find((id) => known.includes(id));
    const tables = Object.keys(config.rooms);
    // After a reload the address may be a screen's, and the history has the table's.
    const kept = history.state?.soft17;
    const query = new URLSearchParams(kept ? JSON.parse(kept).query : location.search);
    const withRoom = tables.find((name) => config.rooms[name].includes(query.get("room")));
    const named = (query.get("table") || "").toLowerCase();
    // A screen of one table would move there as it opens, and the page would be laid out twice.
    const withScreen = config.onlyAt[query.get("screen")];
    const table = among(tables, named, withRoom, withScreen, lastTable, usual);
    const room = among(config.rooms[table], query.get("room"), lastRoom);
    Object.assign(html.dataset, room ? { table, room } : { table });
  }

  // A wrong answer, such as a host's error page, may stay in the HTTP cache even over a reload.
  const refetch = async (name) => (await fetch(asset(name), { cache: "reload" })).arrayBuffer();

  function reload() {
    const tooSlow = new Promise((resolve) => setTimeout(resolve, 3000));
    const refetched = Promise.allSettled([...failed].map(refetch));
    Promise.race([refetched, tooSlow]).then(() => location.reload());
  }

  // The first failure is the cause, and is the one that stays on show.
  function fail(kind, detail = "") {
    if (html.dataset.failed) return;
    html.dataset.failed = kind;
    delete html.dataset.ready;
    delete html.dataset.waiting;
    if (detail) console.error(detail);
    parsed.then(() => {
      const dialog = document.getElementById(`failed-${kind}`);
      const trace = dialog.querySelector("pre");
      if (trace) trace.textContent = detail;
      dialog.querySelector("button")?.addEventListener("click", reload);
      if (kind === "browser") return dialog.setAttribute("open", ""); // It may lack <dialog>.
      if (kind !== "crash") return dialog.show(); // The help stays readable.
      dialog.addEventListener("close", () => dialog.show());
      dialog.showModal(); // Above any sheet that is open.
    });
  }

  function watchForErrors() {
    const report = (error, file = "") => {
      const python = error?.name === "PythonError" || error?.pyodide_fatal_error;
      if (python || file.startsWith(`${root}assets/`)) fail("crash", error);
    };
    addEventListener("error", (event) => report(event.error, event.filename));
    addEventListener("unhandledrejection", (event) => report(event.reason));
  }

  const starting = () => !("ready" in html.dataset || html.dataset.failed);

  function keepEarlyDeal() {
    const keep = (event) => {
      event.preventDefault();
      event.stopPropagation();
      html.dataset.waiting = "";
    };
    const click = (event) => starting() && event.target.closest("#deal") && keep(event);
    const key = (event) => {
      const plain = !(event.ctrlKey || event.metaKey || event.altKey);
      const deals = ["Enter", " ", "n", "N"].includes(event.key) || event.code === "KeyN";
      if (starting() && plain && deals && event.target === document.body && inView()) keep(event);
    };
    const inView = () =>
      document.getElementById("game")?.getBoundingClientRect().bottom > innerHeight * 0.85;
    // Where only Python knows the bet, no chip claims to be it until the player picks one.
    parsed.then(() => {
      const usual = document.querySelector("#chips [checked]");
      if (saved("save") || query.has("bet")) usual.checked = false;
    });
    addEventListener("click", click, true);
    addEventListener("keydown", key, true);
  }

  // Each early file counts toward the bar by its size on the wire.
  const arrived = {};
  function progress(name, share) {
    if (!(name in config.early)) return;
    arrived[name] = Math.min(share, 1) * config.early[name].weight;
    drawProgress();
    if (loaded() > 0.9) fetchScreen();
  }

  const loaded = () => Object.values(arrived).reduce((sum, share) => sum + share, 0);

  function drawProgress() {
    const bar = document.getElementById("loading");
    // Rounded, because the order of arrival would show in the sum's last digits.
    if (bar) bar.value = loaded().toFixed(2);
  }

  const twice = (attempt) => (name, ...rest) =>
    attempt(name, ...rest).catch(async () => {
      failed.add(name);
      await refetch(name);
      return attempt(name, ...rest);
    });

  // What the service worker has kept comes too soon for a bar, and counting it takes time.
  const kept = performance.getEntriesByType("navigation")[0]?.workerStart;

  // `use` reads the response while a copy of it is counted.
  const download = twice(async (name, use) => {
    const response = await fetch(asset(name));
    if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
    if (kept || !(name in config.early)) return use(response).finally(() => progress(name, 1));
    const count = async (reader) => {
      for (let bytes = 0, chunk; (chunk = (await reader.read()).value); ) {
        progress(name, (bytes += chunk.length) / config.early[name].size);
      }
    };
    return (await Promise.all([count(response.clone().body.getReader()), use(response)]))[1];
  });

  async function jsonText(response) {
    const text = await response.text();
    JSON.parse(text);
    return text;
  }

  // Packs are gzipped by the build, because hosts do not compress a type that they do not know.
  const pack = (name) =>
    download(name, async (response) => {
      const plain = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
      return new Uint8Array(await plain.arrayBuffer());
    });

  const compile = async (response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());

  const load = twice((name, tag, properties) =>
    new Promise((resolve, reject) => {
      const element = Object.assign(document.createElement(tag), properties());
      element.onerror = () => {
        element.remove();
        reject(new Error(`${asset(name)} did not load`));
      };
      // An error page can load as a stylesheet with no rules.
      element.onload = () =>
        tag === "link" && !element.sheet?.cssRules.length
          ? element.onerror()
          : resolve(progress(name, 1));
      document.head.append(element);
    }),
  );
  const stylesheet = (name) =>
    load(name, "link", () => ({ rel: "stylesheet", href: asset(name) }));

  // A browser may remember a failed module until the page is reloaded, so each retry has an address
  // of its own. The interpreter cannot, because PyScript imports it by its plain one.
  let retries = 0;
  const fragment = (name) => (failed.has(name) && name !== "interpreter.js" ? `#${++retries}` : "");
  const module = (name) =>
    load(name, "script", () => ({ type: "module", src: asset(name) + fragment(name) }));

  // The newest things that Pyodide, the loader, the game and the styles use.
  const STYLES = ["selector(:has(a))", "(top: 1cqh)", "(top: 1svh)", "(color: color-mix(in srgb, red, red))"];
  const capable = () =>
    window.WebAssembly?.Tag &&
    window.DecompressionStream &&
    window.AbortSignal?.timeout &&
    window.HTMLDialogElement &&
    STYLES.every((style) => CSS.supports(style));

  // Nothing that waits for a failed download goes on, so the one message is all that follows.
  const needed = (promise) => promise.catch((error) => new Promise(() => fail("download", error)));

  // "features" is those that start by themselves. Any other is one that a player has asked for.
  const ahead = {};
  function feature(name) {
    const begun = ahead[name];
    delete ahead[name]; // If it has failed, the next try starts afresh.
    return (
      begun ??
      Promise.all([
        pack(`${name}.pack`),
        download(`texts/${html.lang}-${name}.json`, jsonText),
        `${name}.css` in config.assets && stylesheet(`${name}.css`),
        name === "features" && module("morph.js"),
      ])
    );
  }

  // The screen that the address names follows the early files, with the stored odds. Python takes
  // what is at hand without waiting a turn. It asks for the rest, and reports any failure.
  const atHand = new Map();
  let wanted = query.get("screen");
  function fetchScreen(screen = wanted) {
    if (screen === null) return;
    wanted = null;
    const keep = (name, files) => files.then((value) => atHand.set(name, value), () => {});
    const own = Object.keys(config.screens).filter((name) => config.screens[name].includes(screen));
    for (const name of ["features", ...own]) keep(name, (ahead[name] = feature(name)));
    const odds = Object.keys(config.assets).filter((name) => /^\w+\.json$/.test(name));
    for (const name of odds) keep(name, download(name, (file) => file.text()));
  }

  function start() {
    const downloads = {
      wasm: needed(download("python.wasm", compile)),
      interpreter: needed(module("interpreter.js")),
      zip: needed(pack("python.pack")),
      stdlib: needed(pack("stdlib.pack")),
      game: needed(pack("game.pack")),
      texts: needed(download(`texts/${html.lang}.json`, jsonText)),
      cards: needed(stylesheet("cards.css")),
    };
    // PyScript looks for its <script> and its interpreter as it runs, so it runs after both.
    const preload = { rel: "modulepreload", href: asset("pyscript.js") };
    document.head.append(Object.assign(document.createElement("link"), preload));
    Promise.all([parsed, downloads.interpreter]).then(() => needed(module("pyscript.js")));

    const loader = (window.soft17 = { root, config, downloads, fail, feature, atHand });
    // The first use of Intl loads the language's data, which can be done while Python downloads.
    downloads.texts.then(() => new Intl.NumberFormat(html.lang).format(1));
    downloads.all = Promise.all(Object.values(downloads)).then(async () => {
      Object.assign(loader, { game: await downloads.game, texts: await downloads.texts });
    });
    if (kept) fetchScreen();
    parsed.then(drawProgress);
    // The saves screen makes the offer, in place of a banner over the table.
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      loader.installPrompt = event;
    });
  }

  chooseFelt();
  const lang = chooseLanguage();
  const fromFile = location.protocol === "file:";
  if (lang !== html.lang) {
    const page = config.folders[lang] + (fromFile ? "index.html" : "");
    html.hidden = true;
    return location.replace(root + page + location.search + location.hash);
  }
  if (fromFile) return fail("file");
  addEventListener("click", rememberLanguage);
  parsed.then(aimLanguageLinks);
  for (const use of ["click", "auxclick", "contextmenu"]) addEventListener(use, aimLanguageLinks);
  addEventListener("click", switchLanguage);
  addEventListener("popstate", (event) => onArrival?.(event)); // Before Python's listener.
  if (!capable()) return fail("browser");
  watchForErrors();
  keepEarlyDeal();
  start();
})();
