"""No text is left in English, or written in another language's script."""

import re

import pytest

from tools import catalogue

ENGLISH = catalogue.load("en")
OTHERS = [lang for lang in catalogue.LANGUAGES if lang != "en"]

# All that may stay in Latin letters, in every language.
NAMES = re.compile(
    r"Soft 17|SOFT17|Chrome|Safari|Firefox|JavaScript|WebAssembly|https|CSV|MB|AI|App|"
    r"Hi-Lo|KO|Red Seven|Hi-Opt|Omega|II|Zen|Wong Halves|SCORE|6D H17 DAS LS|A7 vs 9"
)

HAN, HANGUL = "\u3400-\u9fff", "\uac00-\ud7a3"
# GB 2312 and Big5 each list their script's everyday characters first. Their rare ones
# include forms that are everyday in the other script, such as 後 and 体.
EVERYDAY = {"zh-Hans": ("gb2312", b"\xd7\xf9", "浏摞"), "zh-Hant": ("big5", b"\xc6\x7e", "")}
FOREIGN = {"ko": f"[{HAN}]", "zh-Hans": f"[{HANGUL}「」『』]", "zh-Hant": f"[{HANGUL}“”]"}


def english_in(text):
    """A letter by itself is a rank, a key or a chart's mark."""
    return re.findall("[A-Za-z]{2,}", NAMES.sub(" ", re.sub(r"\{\w+\}", " ", text)))


def foreign_in(text, lang):
    found = re.findall(FOREIGN[lang], text)
    if lang in EVERYDAY:
        codec, last, rare = EVERYDAY[lang]
        characters = re.findall(f"[{HAN}]", text)
        found += [
            c for c in characters if not (b"" < c.encode(codec, "ignore") <= last or c in rare)
        ]
    return found


@pytest.mark.parametrize("lang", OTHERS)
def test_no_text_is_left_in_english(lang):
    found = {key: english_in(text) for key, text in catalogue.load(lang).items()}
    assert not {key: words for key, words in found.items() if words and key != "page.locale"}
    assert catalogue.load(lang)["page.locale"].startswith(lang[:2])


@pytest.mark.parametrize("lang", OTHERS)
def test_no_text_is_blank(lang):
    assert not [key for key, text in catalogue.load(lang).items() if not text.strip()]


@pytest.mark.parametrize("lang", OTHERS)
def test_no_text_is_in_another_script(lang):
    found = {key: foreign_in(text, lang) for key, text in catalogue.load(lang).items()}
    assert not {key: characters for key, characters in found.items() if characters}


def test_english_is_found():
    assert english_in(ENGLISH["table.hand_of"]) == ["Hand", "of"]
    assert english_in("请按 Deal，用 Hi-Lo 算 {n} 张 A") == ["Deal"]


@pytest.mark.parametrize(
    ("lang", "text", "found"),
    [
        ("zh-Hans", "分牌後发牌", "後"),
        ("zh-Hans", "点「發牌」", "「」發"),
        ("zh-Hant", "整体發牌", "体"),
        ("zh-Hant", "发牌", "发"),
        ("ko", "딜러 停牌", "停牌"),
    ],
)
def test_another_script_is_found(lang, text, found):
    assert "".join(foreign_in(text, lang)) == found
