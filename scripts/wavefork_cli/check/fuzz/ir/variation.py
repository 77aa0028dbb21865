"""What varies beside the GPU, selector and level: `opt`, features and branches."""

from dataclasses import replace
from random import Random

from ..configuration import Configuration

# Features that are not the default, by how the GPU's name starts.
_FEATURES = {
    "gfx900": ("-xnack", "+enable-flat-scratch"),
    "gfx90a": ("-xnack", "-sramecc", "+enable-flat-scratch"),
    "gfx94": ("-xnack", "-sramecc"),
    "gfx95": ("-xnack", "-sramecc"),
    "gfx10": ("+cumode", "+enable-flat-scratch"),
    "gfx11": ("+cumode", "-real-true16"),
    "gfx120": ("+cumode", "+real-true16"),
    "gfx": ("+precise-memory",),
}


def vary(configuration: Configuration, batch: int) -> Configuration:
    """The same batch in the same configuration always gets the same variation."""
    rng = Random(f"{batch} {configuration.target} {configuration.selector}")
    features = [
        feature
        for start, listed in _FEATURES.items()
        if configuration.target.gpu.startswith(start)
        for feature in listed
        if rng.random() < 0.2
    ]
    optimizer = rng.choice("123sz") if rng.random() < 0.5 else ""
    return replace(
        configuration,
        features=tuple(features),
        optimizer=optimizer,
        short_branches=rng.random() < 0.15,
    )
