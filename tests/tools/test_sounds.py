import numpy as np
import pytest
import soundfile

from tools.art.sounds import FOLDER, RATE, loudness, write_sounds

NAMES = ["blackjack", "chip", "deal", "flip", "loss", "prize", "push", "shuffle", "win"]
each_sound = pytest.mark.parametrize("name", NAMES)


def decoded(name, folder=FOLDER):
    wave, rate = soundfile.read(folder / f"{name}.mp3")
    assert rate == RATE
    return wave


def test_the_files_are_what_the_script_makes(tmp_path):
    write_sounds(tmp_path)
    for folder in (FOLDER, tmp_path):
        assert sorted(file.name for file in folder.iterdir()) == [f"{name}.mp3" for name in NAMES]
    for name in NAMES:
        # The encoder rounds differently on other processors, so compare sound and not bytes.
        kept, made = decoded(name), decoded(name, tmp_path)
        assert len(kept) == pytest.approx(len(made), abs=2), name
        kept, made = kept[: len(made)], made[: len(kept)]
        assert np.linalg.norm(kept - made) < 0.1 * np.linalg.norm(made), name


def test_the_meter_gives_the_standards_reading_for_its_reference_tone():
    tone = np.sin(2 * np.pi * 997 * np.arange(RATE) / RATE)
    assert loudness(tone) == pytest.approx(-3.01, abs=0.05)


@each_sound
def test_loudness_is_within_half_a_unit_of_minus_26_lufs(name):
    assert loudness(decoded(name)) == pytest.approx(-26, abs=0.5)


@each_sound
def test_a_sound_peaks_well_short_of_clipping(name):
    assert abs(decoded(name)).max() < 0.5


@each_sound
def test_a_sound_starts_within_5_ms_and_has_no_click_at_either_end(name):
    level = abs(decoded(name))
    assert level[: RATE // 200].max() > level.max() / 10
    assert max(level[0], level[-1]) < 0.003


def test_the_sounds_are_a_small_download():
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 70_000
