"""A daily result or a tournament's podium, as a picture to share."""

from soft17.web.features.picture.screen import PictureScreen

SCREENS = (PictureScreen,)
