// Makes an element or its content match some markup by changing only what differs, so that the
// focus, a half-typed field and an unfolded <details> stay as they are.
import { Idiomorph } from "idiomorph";

// A field's state is not in its markup, so only what holds none can be passed over as equal.
const FIELDS = "input, select, option, textarea";
const settled = (old, next) =>
  old.isEqualNode(next) && !old.matches?.(FIELDS) && !old.querySelector?.(FIELDS);

const callbacks = {
  beforeNodeMorphed: (old, next) => !settled(old, next),
  beforeAttributeUpdated: (name) => name !== "open",
};

window.soft17.morph = (element, markup, morphStyle) => {
  const ignoreActiveValue = document.activeElement.matches("textarea, [type=text]");
  Idiomorph.morph(element, markup, { morphStyle, ignoreActiveValue, callbacks });
};
