// Watches each press until the buttons are on again. Waiting is done here, since Playwright's own
// polling would take a share of each slowed frame. It runs first, so it hears of a click first.
(() => {
  const seen = (window.seen = { frames: [], cards: [], gaps: [] });
  const live = (selector) => document.querySelector(`${selector}[aria-disabled=false]`);
  const moves = (row, attribute) => {
    const total = document.querySelector("#arena-seat-0 .total, [data-testid=player-total]");
    const wish = total?.textContent.split("/").pop() < 15 ? ["hit", "stand"] : ["stand", "hit"];
    return ["decline", ...wish].map((move) => `${row} [${attribute}=${move}]`);
  };
  const next = () =>
    !document.querySelector("[data-pressed]") &&
    (document.querySelector("#arena-dock")
      ? ["#arena-confirm", ...moves("#arena-dock", "data-move")]
      : ["#deal", ...moves("#moves", "data-value")]
    ).map(live).find(Boolean);
  // A search in every frame would be a good part of that frame's work.
  let ready;
  const buttons = new MutationObserver(() => (ready = next()));

  let settings, press, played;
  // Once enough frames are counted, pauses are skipped after the press's first card has started.
  const wait = setTimeout;
  window.setTimeout = (ring, milliseconds) =>
    wait(ring, press?.hurried && press.moving ? 0 : milliseconds);

  const started = (animation) => {
    const during = press, { target } = animation.effect;
    if (!during || during.card) return;
    // A shuffle comes before the card on purpose.
    if (target.id === "shoe") return void (during.card = during.moving = true);
    if (!target.matches(".turn, #others i")) return;
    during.card = true;
    animation.ready.then(() => {
      seen.cards.push(animation.startTime + animation.effect.getTiming().delay - during.time);
      during.moving = true;
    });
  };
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    started(animation);
    return animation;
  };
  addEventListener("animationstart", ({ target }) => target.getAnimations().forEach(started));

  // A press has shown once the frame after its handlers has been drawn.
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data }) => seen.frames.push(performance.now() - data);
  const follow = ({ timeStamp }) => {
    press = { time: timeStamp, hurried: seen.gaps.length >= settings.frames };
    played = new Promise((done) => {
      let last;
      requestAnimationFrame(function tick(now) {
        if (!last) channel.port2.postMessage(timeStamp);
        else if (press.moving && !press.hurried) seen.gaps.push(now - last);
        last = now;
        if (!ready) return requestAnimationFrame(tick);
        press = null;
        wait(done, settings.rest);
      });
    });
  };
  addEventListener("click", (event) => settings && event.isTrusted && follow(event), true);

  // For the floor: no press reaches Python, and the cards that lie on the felt fly in again.
  const flyAgain = (event) => {
    event.stopPropagation();
    const row = document.querySelectorAll("#moves [aria-disabled=false]");
    const enable = (on) => row.forEach((button) => (button.ariaDisabled = !on));
    enable(false);
    const flight = { translate: ["150px -300px", "none"] };
    const cards = [...document.querySelectorAll("#cloth .turn")];
    cards.forEach((card, i) => card.animate(flight, { duration: 400, delay: 380 * i }));
    wait(() => enable(true), press.hurried ? 200 : 380 * cards.length);
  };

  window.watch = (given) => {
    settings = given;
    const attributeFilter = ["aria-disabled", "data-pressed"];
    buttons.observe(document.body, { subtree: true, attributeFilter });
    if (given.floor) addEventListener("click", flyAgain, true);
  };
  window.atRest = () => played;
  window.nextButton = async () => {
    while (!next()) await new Promise((done) => wait(done, 50));
    const { x, y, width, height } = next().getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
})();
