"""Shared view code for the table and the screens. It turns texts and values into markup."""

from soft17.web.ui.markup import Content, Html, el, icon, join, plain_button
from soft17.web.ui.texts import Texts
