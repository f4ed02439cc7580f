"""The figures as ratios, to Colyseus and to the last release, and as a picture."""

from collections.abc import Iterator

Medians = dict[str, dict[str, dict]]
HEADLINES = [
    ("Moves per CPU-second", "more", "play", "moves_per_cpu_s"),
    ("The same at 500 moves a second", "more", "play", "paced_moves_per_cpu_s"),
    ("Deliveries per CPU-second", "more", "spectators", "deliveries_per_cpu_s"),
    ("KiB per idle connection", "less", "idle", "kib_per_connection"),
]
NAMES = {
    "classique": "Classique",
    "colyseus": "Colyseus",
    "storing": "Colyseus, storing",
    "boardgameio": "boardgame.io",
}
_FONT = 'font-family="sans-serif" font-size="13" fill="#2b241c"'
_PANEL_WIDTH, _PANEL_HEIGHT, _LABEL, _BAR = 380, 142, 125, 175


def ratios(medians: Medians) -> Iterator[str]:
    for title, _, workload, key in HEADLINES:
        for peer in ("colyseus", "storing"):
            if {"classique", peer} <= set(figures := medians.get(workload, {})):
                yield f"{title}: {figures['classique'][key] / figures[peer][key]:.2f} times {NAMES[peer]}"


def ratios_to_release(medians: Medians) -> Iterator[str]:
    """A line for each workload, with each of today's figures divided by the release's."""
    for workload, figures in medians.items():
        if {"classique", "release"} <= set(figures):
            today, release = figures["classique"], figures["release"]
            keys = [key for key in today if type(release.get(key)) in (int, float) and release[key]]
            if keys:
                told = " ".join(f"{key}={today[key] / release[key]:.3f}" for key in keys)
                yield f"{workload:20}classique/release {told}"


def svg(medians: Medians) -> str:
    parts = ['<rect width="100%" height="100%" rx="8" fill="#fffcf6"/>']
    for number, (title, better, workload, key) in enumerate(HEADLINES):
        left, top = 16 + number % 2 * _PANEL_WIDTH, 28 + number // 2 * _PANEL_HEIGHT
        heading = f'<tspan font-weight="bold">{title}</tspan> ({better} is better)'
        figures = {name: medians[workload][name][key] for name in NAMES}
        parts.append(f'<text x="{left}" y="{top}">{heading}</text>')
        for row, (name, figure) in enumerate(figures.items()):
            y, width = top + 12 + row * 26, round(_BAR * figure / max(figures.values()))
            fill = "#b9ab93" if row else "#2c6a4f"
            parts += [
                f'<text x="{left}" y="{y + 14}">{NAMES[name]}</text>',
                f'<rect x="{left + _LABEL}" y="{y}" width="{width}" height="19" fill="{fill}"/>',
                f'<text x="{left + _LABEL + width + 6}" y="{y + 14}">{figure:,}</text>',
            ]
    size = f'width="{2 * _PANEL_WIDTH + 16}" height="{2 * _PANEL_HEIGHT + 16}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {_FONT}>'
    return "\n".join([head, *parts, "</svg>\n"])
