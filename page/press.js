// Dims Deal or a move as soon as it is tapped, and hands Python the same click once that frame is
// drawn. Python's part of a press would hold the frame up.
(() => {
  const BUTTONS = ":is(#deal, #moves button, #arena-dock [data-answer])[aria-disabled=false]";
  const LONGEST_WAIT = 100; // In ms. A hidden tab draws no frame.
  let held;

  function release(press = held) {
    if (!held || press !== held) return;
    held = null;
    delete press.button.dataset.pressed;
    press.button.dispatchEvent(press.click);
  }

  function hold(click) {
    const button = click.target.closest(BUTTONS);
    // A click that is handed on, or made for a key, is not trusted.
    if (!button || !click.isTrusted || document.documentElement.dataset.speed === "instant") return;
    click.stopImmediatePropagation();
    button.dataset.pressed = "";
    const press = (held = { button, click });
    requestAnimationFrame(() => setTimeout(() => release(press)));
    setTimeout(() => release(press), LONGEST_WAIT);
  }

  // Nothing overtakes a press, and leaving the page does not lose it.
  for (const type of ["click", "keydown", "pagehide"]) addEventListener(type, () => release(), true);
  addEventListener("click", hold, true);
})();
