"""A DOM with events, focus and forms, but no layout. A field's state is kept in its attributes."""

import re
from types import SimpleNamespace

import soupsieve
from bs4 import BeautifulSoup, Tag

from tests.web.harness import built
from tests.web.harness.canvas import Canvas

TYPED_IN = "textarea, input:not([type=radio], [type=checkbox], [type=file])"


class Event(SimpleNamespace):
    detail = clientX = clientY = timeStamp = 0
    repeat = ctrlKey = metaKey = altKey = prevented = stopped = False

    def preventDefault(self):
        self.prevented = True

    def stopPropagation(self):
        self.stopped = True


class Target:
    def __init__(self):
        self.listeners = []

    def addEventListener(self, kind, handler, capture=False):
        self.listeners.append((kind, handler, capture))

    def fire(self, kind, *, bubbles=True, **fields):
        """False if a listener prevented the default."""
        event, path = Event(type=kind, target=self, **fields), self._path()
        rising = path if bubbles else path[:1]
        for target, phase in [*((t, True) for t in path[::-1]), *((t, False) for t in rising)]:
            if event.stopped:
                break
            for heard, handler, capture in list(target.listeners):
                if (heard, capture) == (kind, phase):
                    handler(event)
        return not event.prevented

    def _path(self):
        return [self]


def _text_attribute(name):
    return property(lambda e: e.tag.get(name, ""), lambda e, text: e.setAttribute(name, text))


def _flag(name):
    return property(lambda e: name in e.tag.attrs, lambda e, on: e.toggleAttribute(name, on))


class Element(Target):
    id, className = _text_attribute("id"), _text_attribute("class")
    href, download = _text_attribute("href"), _text_attribute("download")
    hidden, disabled, open, checked = map(_flag, ("hidden", "disabled", "open", "checked"))
    scrollTop = 0

    def __init__(self, document, tag):
        super().__init__()
        self.document, self.tag = document, tag

    def __repr__(self):
        return self.outerHTML[:200]

    def __getitem__(self, attribute):
        return self.getAttribute(attribute)

    def getAttribute(self, name):
        return self.tag.get(name)

    def setAttribute(self, name, value):
        self.tag[name] = str(value)

    def hasAttribute(self, name):
        return name in self.tag.attrs

    def removeAttribute(self, name):
        self.tag.attrs.pop(name, None)

    def toggleAttribute(self, name, on):
        self.setAttribute(name, "") if on else self.removeAttribute(name)

    @property
    def value(self):
        if self.tag.name == "select":
            return (self.querySelector("[selected]") or self.querySelector("option")).value
        if self.tag.name == "textarea":
            return self.textContent
        return self.tag.get("value", "on" if self["type"] == "checkbox" else "")

    @value.setter
    def value(self, text):
        if self.tag.name == "select":
            for option in self.querySelectorAll("option"):
                option.toggleAttribute("selected", option.value == text)
        elif self.tag.name == "textarea":
            self.textContent = text
        else:
            self.setAttribute("value", text)

    @property
    def textContent(self):
        return self.tag.get_text()

    @textContent.setter
    def textContent(self, text):
        self.tag.string = str(text)
        if not text:
            self.tag.clear()

    @property
    def innerHTML(self):
        return self.tag.decode_contents()

    @innerHTML.setter
    def innerHTML(self, markup):
        self.tag.clear()
        self.insertAdjacentHTML("beforeend", markup)

    @property
    def outerHTML(self):
        return self.tag.decode()

    @outerHTML.setter
    def outerHTML(self, markup):
        self.tag.replace_with(*self.document.parse(markup).contents)

    def insertAdjacentHTML(self, where, markup):
        if where == "beforebegin":
            self.tag.insert_before(*self.document.parse(markup).contents)
            return
        place = {"afterbegin": 0, "beforeend": len(self.tag.contents)}[where]
        self.tag.insert(place, *self.document.parse(markup).contents)

    def morph(self, markup, style):
        """As page/morph.js: an element stays where the markup has one like it."""
        new = self.document.parse(markup)
        if style == "outerHTML":
            (new,) = new.contents
            self.tag.attrs = new.attrs
        self._morph(self.tag, new)

    def _morph(self, old, new):
        spare = [node.extract() for node in list(old.contents)]
        active = self.document.focus
        for node in list(new.contents):
            twin = next((other for other in spare if _alike(other, node)), None)
            if twin is None:
                old.append(node)
                continue
            spare = [other for other in spare if other is not twin]
            old.append(twin)
            typing = twin is active.tag and active.matches("textarea, [type=text]")
            kept = ("open", "value") if typing else ("open",)
            twin.attrs = {k: v for k, v in node.attrs.items() if k not in kept} | {
                k: twin[k] for k in kept if k in twin.attrs
            }
            if not typing:
                self._morph(twin, node)

    def append(self, element):
        self.tag.append(element.tag)

    def remove(self):
        self.tag.extract()

    @property
    def parentElement(self):
        parent = self.tag.parent
        return None if isinstance(parent, BeautifulSoup) else self.document.wrap(parent)

    @property
    def children(self):
        return [self.document.wrap(node) for node in self.tag.contents if isinstance(node, Tag)]

    firstElementChild = property(lambda self: self.children[0])
    lastElementChild = property(lambda self: self.children[-1])

    def querySelector(self, selector):
        return next(self._select(selector), None)

    def querySelectorAll(self, selector):
        return list(self._select(selector))

    def _select(self, selector):
        # Most selectors begin with an id, which is far quicker found by hand.
        scope = self.tag
        if named := re.fullmatch(r"#([\w-]+)( [^,+~]+)?", selector):
            tags = (node for node in scope.descendants if isinstance(node, Tag))
            found = next((tag for tag in tags if tag.attrs.get("id") == named[1]), None)
            if not named[2]:
                return iter([self.document.wrap(found)] if found else [])
            scope = found or scope
        return map(self.document.wrap, soupsieve.iselect(selector, scope))

    def matches(self, selector):
        return soupsieve.match(selector, self.tag)

    def closest(self, selector):
        return self.document.wrap(soupsieve.closest(selector, self.tag))

    def contains(self, other):
        return self in other._path()

    def _path(self):
        if self is self.document.documentElement:
            return [self, self.document, self.document.window]
        return [self, *(parent._path() if (parent := self.parentElement) else ())]

    @property
    def shown(self):
        """By the real style sheets, less their media and container queries."""
        if not self.document.documentElement.contains(self):
            return False
        folded = "details:not([open]) > :not(summary)"
        *around, _document = self.tag, *self.tag.parents
        return not (any(map(built.hides, around)) or self.closest(folded))

    def getClientRects(self):
        return [self.getBoundingClientRect()] if self.shown else []

    def getBoundingClientRect(self):
        window = self.document.window
        bottom = window.innerHeight - window.scrollY
        return SimpleNamespace(x=0, y=0, width=0, height=0, bottom=bottom)

    def scrollIntoView(self, _options=None):
        self.document.revealed = self

    def animate(self, _keyframes, _timing):
        """Nothing moves."""

    def focus(self, _options=None):
        if self.shown and not self.disabled and self.document.within_reach(self):
            self.document.focus = self

    select = focus

    def blur(self):
        if self.document.focus is self:
            self.document.focus = self.document.body

    def show(self):
        if not self.open:
            self.open, self._opener = True, self.document.activeElement
            self.document.focus = self

    def showModal(self):
        if not self.open:
            self.document.modals.append(self)
            self.show()

    def close(self):
        if self.open:
            self.open = False
            self.document.modals = [d for d in self.document.modals if d is not self]
            self._opener.focus()
            self.document.window.soon(lambda: self.fire("close", bubbles=False))

    def click(self):
        window = self.document.window
        if self.disabled or not self.fire("click", timeStamp=window.browser.now):
            return
        if self.matches("[type=checkbox]"):
            self.checked = not self.checked
            self.fire("change")
        elif self.matches("[type=radio]:not([checked])"):
            for radio in self.document.querySelectorAll(f'[type=radio][name="{self["name"]}"]'):
                radio.checked = radio is self
            self.fire("change")
        elif self.matches("form button:not([type=button])"):
            self.closest("form").fire("submit")
        elif self.matches("summary"):
            self.parentElement.open = not self.parentElement.open
        elif self.download and self.tag.parent:  # Firefox on iOS ignores a detached link.
            window.browser.downloads.append(window.files[self.href])
        elif self.href.startswith("#"):
            window.history.pushState(None, "", self.href)
            window.fire("popstate", state=None)


def _alike(old, new):
    tags = isinstance(old, Tag) and isinstance(new, Tag)
    return tags and (old.name, old.get("id")) == (new.name, new.get("id"))


class Document(Target):
    hidden = False

    def __init__(self, window, markup):
        super().__init__()
        self.window = window
        self.modals = []
        self.revealed = None
        self._elements = {}
        self.documentElement = self.wrap(self.parse(markup).html)
        self.focus = self.body = self.documentElement.lastElementChild
        self.querySelector = self.documentElement.querySelector
        self.querySelectorAll = self.documentElement.querySelectorAll

    def parse(self, markup):
        self.drawn = True
        return BeautifulSoup(str(markup), "html.parser", multi_valued_attributes=None)

    def wrap(self, tag):
        if tag is not None and id(tag) not in self._elements:
            self._elements[id(tag)] = Element(self, tag)
        return self._elements.get(id(tag))

    def createElement(self, name):
        if name == "canvas":
            return Canvas()
        return self.wrap(self.parse(f"<{name}></{name}>").contents[0])

    @property
    def activeElement(self):
        return self.focus if self.body.contains(self.focus) else self.body

    def within_reach(self, element):
        return not self.modals or self.modals[-1].contains(element)

    def _path(self):
        return [self, self.window]
