"""The figures, and their Markdown and JSON forms."""

from __future__ import annotations

import json
import statistics
from dataclasses import asdict, dataclass, field

# The names that the projects take as VARIANT.
VARIANTS = {
    "cudardc_lto": "CudaRdc, LTO",
    "cudardc_lto_only": "CudaRdc, CUDARDC_LTO_ONLY",
    "cudardc_lto_trimmed": "CudaRdc, LTO, trimmed",
    "cudardc_lto_independent": "CudaRdc, LTO, INDEPENDENT",
    "cudardc_lto_reached": "CudaRdc, LTO, ONLY_REACHED",
    "plain_lto": "plain CMake, LTO",
    "plain_lto_compressed": "plain CMake, LTO, compressed",
    "tuned_lto": "hand-tuned CMake, LTO",
    "cudardc": "CudaRdc",
    "cudardc_trimmed": "CudaRdc, trimmed",
    "cudardc_compile_as": "CudaRdc, COMPILE_AS",
    "cudardc_except": "CudaRdc, EXCEPT",
    "plain": "plain CMake",
    "plain_compressed": "plain CMake, compressed",
    "tuned": "hand-tuned CMake",
    "whole_program": "whole-program",
    "one_unit": "one RDC unit",
}


@dataclass
class Measure:
    """`samples` holds each variant's figures. All are compared with those of `baseline`."""

    title: str
    samples: dict[str, list[float]]
    baseline: str


@dataclass
class Report:
    setting: dict[str, str]
    measures: list[Measure] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def add(self, title: str, samples: dict[str, list[float]], baseline: str) -> None:
        self.measures.append(Measure(title, dict(samples), baseline))

    def as_json(self) -> str:
        return json.dumps(asdict(self), indent=2) + "\n"

    def as_markdown(self) -> str:
        lines = [f"- {name}: {value}" for name, value in self.setting.items()]
        lines += ["", "| Measure | Variant | Median | Least to most | Runs | Ratio |"]
        lines.append("|---|---|--:|--:|--:|--:|")
        for measure in self.measures:
            lines += table_rows(measure)
        for text in self.notes + [f"FAILED: {failure}" for failure in self.failures]:
            lines += ["", text]
        return "\n".join(lines)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else f"{value:.2f}"


def table_rows(measure: Measure) -> list[str]:
    medians = {name: statistics.median(values) for name, values in measure.samples.items()}
    baseline = medians.get(measure.baseline)
    rows: list[str] = []
    for variant, values in measure.samples.items():
        ratio = f"{medians[variant] / baseline:.3f}" if baseline else ""
        cells = [
            "" if rows else measure.title,
            VARIANTS[variant],
            figure(medians[variant]),
            f"{figure(min(values))} to {figure(max(values))}",
            str(len(values)),
            "baseline" if variant == measure.baseline else ratio,
        ]
        rows.append(f"| {' | '.join(cells)} |")
    return rows
