"""The one font that the browser tests see, whatever fonts the machine has.

Layout depends only on a font's measures. This one is made from a font that the build already has,
and is as wide as DejaVu Sans and as tall as Noto Sans CJK, which are both at the roomy end.
"""

from xml.sax.saxutils import escape

from fontTools.ttLib import TTFont

from tools.project import NODE_MODULES

SOURCE = NODE_MODULES / "@fontsource" / "roboto-slab" / "files"
ASCENT, DESCENT = 1.16, 0.288
# By weight: how much wider the letters become, and the width in ems of a digit and of a space.
WIDTHS = {400: (1.05, 0.636, 0.318), 700: (1.17, 0.696, 0.348)}
CONFIGURATION = """<fontconfig>
  <dir>{folder}</dir>
  <cachedir>{folder}/cache</cachedir>
  <match><edit name="family" mode="assign" binding="strong"><string>{family}</string></edit></match>
</fontconfig>"""


def write_fonts(folder):
    """Write the font in two weights, and return a fontconfig file that offers nothing else."""
    for weight, (stretch, digit, space) in WIDTHS.items():
        font = TTFont(SOURCE / f"roboto-slab-latin-{weight}-normal.woff")
        em, names, metrics = font["head"].unitsPerEm, font.getBestCmap(), font["hmtx"].metrics
        # Korean and Chinese are drawn as the missing glyph, which gets their width of one em.
        ems = dict.fromkeys("0123456789", digit) | dict.fromkeys(" ,.", space)
        fixed = {names[ord(letter)]: width for letter, width in ems.items()} | {".notdef": 1}
        for name, (advance, bearing) in metrics.items():
            metrics[name] = round(fixed[name] * em if name in fixed else advance * stretch), bearing
        font["hhea"].ascent = font["OS/2"].sTypoAscender = round(ASCENT * em)
        font["hhea"].descent = font["OS/2"].sTypoDescender = -round(DESCENT * em)
        # Without its alternative glyphs, every digit keeps the width given here.
        del font["GSUB"]
        font.flavor = None
        font.save(folder / f"{weight}.ttf")
    family = font["name"].getBestFamilyName()
    path = folder / "fonts.conf"
    path.write_text(CONFIGURATION.format(folder=escape(str(folder)), family=family), "utf-8")
    return path
