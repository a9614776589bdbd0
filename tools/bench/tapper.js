// Describes the page to tapper.py, and controls its timers. It runs first, with `seed` already set.
(() => {
  // The same seed deals the same cards, and each load goes on where the last left off.
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    let state = Number(sessionStorage.dice ?? seed);
    for (let i = 0; i < bytes.length; i++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[i] = state >>> 24;
    }
    sessionStorage.dice = state;
    return array;
  };

  // Timers of up to 2 s, which covers every animation, are held during a gesture and fired after it.
  const [wait, cancel, pauses] = [setTimeout, clearTimeout, new Map()];
  let lastPause = 0;
  window.setTimeout = (run, ms, ...rest) => {
    if (!(ms > 0 && ms <= 2000)) return wait(run, ms, ...rest);
    pauses.set(--lastPause, () => run(...rest));
    return lastPause;
  };
  window.clearTimeout = (id) => pauses.delete(id) || cancel(id);
  function endPauses() {
    let most = 500;
    for (const [id, run] of pauses) {
      if (!most--) break;
      pauses.delete(id);
      run();
    }
  }

  let leaving = false;
  navigation.addEventListener("navigate", ({ destination, downloadRequest }) => {
    leaving = !destination.sameDocument && downloadRequest === null;
  });
  const staysInGame = (link) => link.hreflang || link.download || link.matches("[href^='#']");
  addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link && !staysInGame(link)) event.preventDefault();
  });

  const number = (element) => {
    const text = element?.textContent.replace("−", "-") ?? "";
    return text.match(/\d/) ? Number(text.replace(/[^\d-]/g, "")) : null;
  };
  const figure = (selector) => number(document.querySelector(selector));
  const staked = () => {
    const spots = [...document.querySelectorAll("[data-boxes] .box-spots button > b")];
    return spots.length ? spots.reduce((sum, spot) => sum + number(spot), 0) : figure("#bet-amount");
  };
  const inView = (selector) => {
    const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  const covered = () => !!document.querySelector("dialog[open]");
  // Between rounds, the cards of several boxes lie in those boxes.
  const own = () => (document.querySelector("[data-layout=abreast]") ? "#boxes" : "#hands");
  const cardsInView = () => !covered() && inView("#dealer") && inView(own());

  // What was on show when a gesture began, since the page may have scrolled since the last look.
  let aim = null;
  for (const type of ["pointerdown", "keydown"]) {
    const note = ({ target }) => {
      if (!("loaded" in document.documentElement.dataset)) return;
      aim ??= {
        covered: covered(),
        cards: cardsInView(),
        bet: staked(),
        on_play: !!target.closest("#controls button, #sit-out"),
      };
    };
    addEventListener(type, note, true);
  }

  // The table's buttons are chosen most often. A language link is rare, since it reloads the page.
  const weight = (control) =>
    control.matches("#controls [data-key][aria-disabled=false]") ? 8 : control.hreflang ? 0.03 : 1;

  function controls(across, down) {
    const scope = document.querySelector("dialog:modal") ?? document;
    return [...scope.querySelectorAll("button, a, label, summary")].flatMap((control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [left + width * across, top + height * down];
      const hit = width && control.contains(document.elementFromPoint(x, y));
      const name = (control.ariaLabel || control.textContent).trim().replace(/\s+/g, " ");
      return hit ? [{ x, y, name: name.slice(0, 30), weight: weight(control) }] : [];
    });
  }

  window.tapper = {
    scroll(to) {
      const parts = covered() ? document.querySelectorAll("dialog[open] *") : [window];
      for (const part of parts) part.scrollTo({ top: to, behavior: "instant" });
    },
    // Returns JSON, or null while the page is loading or unloading.
    look(across, down) {
      const state = document.documentElement?.dataset ?? {};
      if (state.failed) return JSON.stringify({ failed: state.failed });
      if (leaving || !("loaded" in state && "odds" in state)) return endPauses() ?? null;
      endPauses();
      const view = {
        aim,
        table: state.table,
        practice: !!document.querySelector("[data-notice=practice]"),
        covered: covered(),
        cards: cardsInView(),
        balance: figure("[data-testid=balance]"),
        net: figure("[data-testid=result] > b"),
        save: localStorage.getItem("soft17:save"),
        controls: controls(across, down),
        can_go_back: navigation.canGoBack,
      };
      aim = null;
      return JSON.stringify(view); // Far quicker to hand over than the object.
    },
  };
})();
