"""Synthesise the game's sounds. `python3 -m tools.art.sounds` rewrites sounds/.

Cards are shaped noise. Chips, marimba bars and bells are sums of dying partials. The files are
MP3, which every browser decodes, with the header that tells a decoder to skip MP3's lead-in.
"""

import random
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44_100
LOUDNESS = -26.0
"""What `loudness` gives for every sound. It leaves room for several to play at once."""

FOLDER = Path(__file__).resolve().parents[2] / "sounds"

# Partials: (frequency, level, life), each as a multiple of the first one's.
_MARIMBA = ((1, 1, 1), (2, 0.07, 0.6), (3.98, 0.22, 0.25), (9.9, 0.04, 0.08))
_BELL = ((1, 1, 1), (1.003, 0.25, 1), (2, 0.3, 0.6), (3.01, 0.11, 0.35), (4.2, 0.05, 0.18))
_CLAY = ((1, 1, 1), (1.52, 0.8, 0.8), (2.21, 0.5, 0.6), (3.1, 0.22, 0.4), (0.37, 0.45, 1.1))
_FELT = ((1, 1, 1), (1.7, 0.6, 0.7), (2.9, 0.3, 0.5))

_C4, _E4, _G4, _A4, _C5, _D5, _E5, _G5, _A5, _C6, _E6 = (
    440 * 2 ** (semitones / 12) for semitones in (-9, -5, -2, 0, 3, 5, 7, 10, 12, 15, 19)
)


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _envelope(attack: float, life: float) -> Wave:
    """A smooth rise, then a fall by a factor of e every `life` seconds."""
    t = _times(attack + 7 * life)
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    return np.asarray(rise * np.exp(-np.maximum(t - attack, 0) / life))


def _struck(
    partials: tuple[tuple[float, float, float], ...], pitch: float, attack: float, life: float
) -> Wave:
    parts = []
    for ratio, level, share in partials:
        shape = _envelope(attack, life * share)
        phase = 2 * np.pi * pitch * ratio * np.arange(len(shape)) / RATE
        parts.append((0.0, level, shape * np.sin(phase)))
    return _mix(*parts)


def _noise(seed: int, low: float, high: float, attack: float, life: float) -> Wave:
    """A burst of noise between two frequencies."""
    shape = _envelope(attack, life)
    # Unlike NumPy's generators, this one promises the same numbers in every version.
    source = random.Random(seed)
    white = [source.random() - 0.5 for _ in shape]
    f = np.fft.rfftfreq(len(shape), 1 / RATE)
    band = f**2 / np.hypot(f**2, low**2) / np.hypot(1, (f / high) ** 3)
    noise = np.fft.irfft(np.fft.rfft(white) * band, len(shape))
    return np.asarray(shape * noise / noise.std())


def _mix(*parts: tuple[float, float, Wave]) -> Wave:
    """The sum of waves, each given with its start in seconds and its level."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, level, wave in parts:
        at = round(start * RATE)
        total[at : at + len(wave)] += level * wave
    return total


def _marimba(pitch: float, life: float) -> Wave:
    return _struck(_MARIMBA, pitch, 0.004, life)


def _bell(pitch: float, life: float) -> Wave:
    return _struck(_BELL, pitch, 0.004, life)


def _landing(seed: int) -> Wave:
    """A card meets the felt."""
    thud = _struck(_FELT, 165, 0.003, 0.014)
    return _mix((0, 1, thud), (0, 0.55, _noise(seed, 250, 1400, 0.003, 0.012)))


def _clack(seed: int, pitch: float) -> Wave:
    """One clay chip meets another."""
    ring = _struck(_CLAY, pitch, 0.001, 0.008)
    return _mix((0, 1, ring), (0, 0.5, _noise(seed, 1200, 5000, 0.001, 0.004)))


def _deal() -> Wave:
    return _mix(
        (0, 0.3, _noise(1, 1500, 4500, 0.004, 0.012)),
        (0, 0.42, _noise(2, 700, 3000, 0.045, 0.032)),
        (0.095, 1, _landing(3)),
    )


def _flip() -> Wave:
    return _mix(
        (0, 0.5, _noise(4, 500, 2200, 0.008, 0.02)),
        (0.05, 0.9, _noise(5, 1300, 4200, 0.002, 0.009)),
        (0.054, 0.9, _landing(6)),
    )


def _chip() -> Wave:
    bounces = ((0, 1, 2050), (0.046, 0.8, 2280), (0.078, 0.42, 2160), (0.099, 0.18, 2330))
    return _mix(*((at, level, _clack(n, pitch)) for n, (at, level, pitch) in enumerate(bounces)))


def _shuffle() -> Wave:
    """A riffle that gathers speed, then the pack pushed together and squared."""
    hand = random.Random(17)
    riffle, at = [], 0.0
    for card in range(30):
        level = (0.45 + 0.55 * np.sin(np.pi * card / 30)) * (0.6 + 0.4 * hand.random())
        riffle.append((at, level, _noise(card, 700, 3000 + 40 * card, 0.002, 0.005)))
        at += 0.022 - 0.0004 * card + 0.005 * hand.random()
    return _mix(
        *riffle,
        (at, 0.25, _noise(40, 600, 2600, 0.06, 0.035)),
        (at + 0.16, 1.1, _landing(41)),
        (at + 0.27, 0.8, _landing(42)),
    )


def _win() -> Wave:
    return _mix(
        (0, 0.7, _marimba(_C5, 0.09)),
        (0.08, 0.8, _marimba(_E5, 0.09)),
        (0.16, 1, _marimba(_G5, 0.13)),
        (0.16, 0.2, _bell(_C6, 0.15)),
    )


def _loss() -> Wave:
    return _mix((0, 1, _marimba(_G4, 0.09)), (0.15, 0.9, _marimba(_E4, 0.12)))


def _push() -> Wave:
    return _mix((0, 1, _marimba(_D5, 0.05)), (0.13, 0.9, _marimba(_D5, 0.08)))


def _blackjack() -> Wave:
    run = ((0.07 * n, 0.8, _marimba(pitch, 0.1)) for n, pitch in enumerate((_G4, _C5, _E5, _G5)))
    return _mix(
        *run,
        (0.3, 0.8, _bell(_C6, 0.22)),
        (0.3, 0.5, _marimba(_C5, 0.2)),
        (0.33, 0.3, _bell(_E6, 0.2)),
    )


def _prize() -> Wave:
    """A long run up to a chord of bells, and chips pouring out."""
    scale = (_C4, _G4, _A4, _C5, _D5, _E5, _G5, _A5)
    chord = (_C5, _G5, _C6, _E6)
    pour = random.Random(21)
    return _mix(
        *((0.065 * n, 0.8, _marimba(pitch, 0.1)) for n, pitch in enumerate(scale)),
        *((0.56 + 0.025 * n, 0.5, _bell(pitch, 0.3)) for n, pitch in enumerate(chord)),
        *((0.9 + 0.12 * n, 0.3, _bell(pitch, 0.2)) for n, pitch in enumerate(chord[1:])),
        *(
            (0.7 + 0.06 * (n + pour.random()), 0.3 * 0.88**n, _clack(n, 1900 + 500 * pour.random()))
            for n in range(14)
        ),
    )


SOUNDS: dict[str, Callable[[], Wave]] = {
    "deal": _deal,
    "flip": _flip,
    "chip": _chip,
    "shuffle": _shuffle,
    "win": _win,
    "loss": _loss,
    "push": _push,
    "blackjack": _blackjack,
    "prize": _prize,
}


def loudness(wave: Wave) -> float:
    """The level of the loudest 200 ms in LUFS, with the K-weighting of ITU-R BS.1770.

    The standard's own 400 ms window would make a short sound seem quieter than it is heard.
    """
    window = RATE // 5
    padded = np.pad(wave, window)
    # The standard gives its two filters for 48 kHz.
    z = np.exp(2j * np.pi * np.fft.rfftfreq(len(padded), 1 / RATE) / 48_000)
    shelf = np.polyval([1.535125, -2.691696, 1.198393], z) / np.polyval([1, -1.690659, 0.732481], z)
    high_pass = np.polyval([1, -2, 1], z) / np.polyval([1, -1.990047, 0.990072], z)
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * shelf * high_pass) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window) - 0.691)


def synthesise(name: str) -> Wave:
    """The sound, levelled, with its tail faded out where it can no longer be heard."""
    wave = SOUNDS[name]()
    wave = wave[: np.flatnonzero(abs(wave) > abs(wave).max() / 300)[-1]]
    fade = RATE // 50
    wave[-fade:] *= np.linspace(1, 0, fade)
    # MP3 smears a sharp attack backwards: 2 ms of room keeps that off the first sample.
    wave = np.pad(wave, (RATE // 500, 0))
    return np.asarray(wave * 10 ** ((LOUDNESS - loudness(wave)) / 20))


def write_sounds(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name in SOUNDS:
        file = folder / f"{name}.mp3"
        soundfile.write(
            file, synthesise(name), RATE, bitrate_mode="VARIABLE", compression_level=0.4
        )


if __name__ == "__main__":
    write_sounds(FOLDER)
