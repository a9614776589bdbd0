// Watches each press until the buttons are on again. Waiting is done here, since Playwright's own
// polling would take a share of each slowed frame.
([watched, rest]) => {
  const seen = (window.seen = { frames: [], cards: [], gaps: [] });
  const live = (selector) => document.querySelector(`${selector}[aria-disabled=false]`);
  const moves = (row, attribute) => {
    const total = document.querySelector("#arena-seat-0 .total, [data-testid=player-total]");
    const wish = total?.textContent.split("/").pop() < 15 ? ["hit", "stand"] : ["stand", "hit"];
    return ["decline", ...wish].map((move) => `${row} [${attribute}=${move}]`);
  };
  const next = () =>
    (document.querySelector("#arena-dock")
      ? ["#arena-confirm", ...moves("#arena-dock", "data-move")]
      : ["#deal", ...moves("#moves", "data-value")]
    ).map(live).find(Boolean);

  let press, played;
  // After the first presses, pauses are skipped once the press's first card is on its way.
  const wait = setTimeout;
  const hurried = () => press?.moving && seen.frames.length > watched;
  window.setTimeout = (ring, milliseconds) => wait(ring, hurried() ? 0 : milliseconds);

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
    press = { time: timeStamp };
    played = new Promise((done) => {
      let last;
      requestAnimationFrame(function tick(now) {
        if (!last) channel.port2.postMessage(timeStamp);
        else if (press.moving && !hurried()) seen.gaps.push(now - last);
        last = now;
        if (!next()) return requestAnimationFrame(tick);
        press = null;
        wait(done, rest);
      });
    });
  };
  addEventListener("click", (event) => event.isTrusted && follow(event), true);

  window.atRest = () => played;
  window.nextButton = async () => {
    while (!next()) await new Promise((done) => wait(done, 50));
    const { x, y, width, height } = next().getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
}
