"""Evaluates a .vcxproj file and the sheets that it imports, as MSBuild does."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from layout import Layout

Metadata = dict[str, str]
TERM = re.compile(r"(!?)Exists\('([^']*)'\)|'([^']*)'\s*([=!]=)\s*'([^']*)'")


def tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def entries(text: str) -> list[str]:
    return [unquote(entry.strip()) for entry in text.split(";") if entry.strip()]


class Project:
    def __init__(self, path: Path, rig: Layout, initial: dict[str, str], given: dict[str, str]):
        """The project may change the `initial` properties, and not the `given` ones."""
        self.path, self.rig, self.given = path, rig, given
        self.properties = initial | given
        self.defaults: dict[str, Metadata] = {}
        self.items: dict[str, list[Metadata]] = {}
        self.imported = {path}
        # All properties are known before the first item is read.
        elements = list(self.read_file(path))
        for kind in ("ItemDefinitionGroup", "ItemGroup"):
            for file, group in elements:
                self.enter(file)
                if tag(group) == kind and self.holds(group):
                    self.read_items(group)
        self.targets = [(file, target) for file, target in elements if tag(target) == "Target"]

    def file(self, path: str) -> Path:
        return self.path.parent / self.rig.linux(path)

    def enter(self, file: Path) -> None:
        folder = self.rig.windows(file.parent).replace("/", "\\")
        self.properties["MSBuildThisFileDirectory"] = folder + "\\"

    def read_file(self, path: Path) -> Iterator[tuple[Path, Element]]:
        for element in ElementTree.parse(path).getroot():
            self.enter(path)
            if tag(element) not in ("PropertyGroup", "Import", "ImportGroup"):
                yield path, element
            elif tag(element) == "PropertyGroup" and self.holds(element):
                self.read_properties(element)
            elif self.holds(element):
                for one in [element] if tag(element) == "Import" else self.children(element):
                    yield from self.read_import(one, path)
                    self.enter(path)

    def read_import(self, element: Element, importer: Path) -> Iterator[tuple[Path, Element]]:
        name = element.attrib["Project"]
        path = importer.parent / self.rig.linux(unquote(self.expand(name)))
        # msbuild.py stands for Microsoft's and NVIDIA's files, and for CMake's reader of depfiles.
        is_modelled = "$(VCTargetsPath)" in name or path.name == "CustomBuildDepFile.targets"
        if not is_modelled and path not in self.imported:
            self.imported.add(path)
            yield from self.read_file(path)

    def read_properties(self, group: Element) -> None:
        for element in self.children(group):
            value = self.expand(element.text or "")
            self.properties[tag(element)] = self.given.get(tag(element), value)

    def read_items(self, group: Element) -> None:
        for element in self.children(group):
            kind = tag(element)
            if tag(group) == "ItemDefinitionGroup":
                self.read_metadata(element, self.defaults.setdefault(kind, {}))
                continue
            include = unquote(self.expand(element.attrib["Include"]))
            own = {"Identity": include, "Filename": self.file(include).stem}
            item = self.defaults.get(kind, {}) | own | {"Extension": self.file(include).suffix}
            self.read_metadata(element, item)
            if item.get("ExcludedFromBuild") != "true":
                self.items.setdefault(kind, []).append(item)

    def read_metadata(self, element: Element, metadata: Metadata) -> None:
        def inherit(name: re.Match[str]) -> str:
            return name[0] if name[1] in ("Filename", "Extension") else metadata.get(name[1], "")

        for child in self.children(element):
            metadata[tag(child)] = re.sub(r"%\((\w+)\)", inherit, self.expand(child.text or ""))

    def expand(self, text: str) -> str:
        """Fills in properties, and what a target can ask of a kind of item."""
        text = re.sub(r"\$\((\w+)\)", lambda name: self.properties.get(name[1], ""), text)
        return re.sub(
            r"%\((\w+)\.(\w+)\)", lambda it: self.items.get(it[1], [{}])[0].get(it[2], ""), text
        )

    def children(self, element: Element) -> Iterator[Element]:
        return (child for child in element if self.holds(child))

    def holds(self, element: Element) -> bool:
        """Knows comparisons and Exists, joined by `and`."""
        terms = re.split(r"(?i) and ", element.get("Condition", "''==''"))
        return all(self.is_true(term.strip()) for term in terms)

    def is_true(self, term: str) -> bool:
        found = TERM.fullmatch(term.replace("exists(", "Exists("))
        if found is None:
            raise SystemExit(f"the model of MSBuild cannot evaluate: {term}")
        negation, path, left, comparison, right = found.groups()
        if path is not None:
            path = unquote(self.expand(path))
            return (path != "" and self.file(path).exists()) != (negation == "!")
        return (self.expand(left).lower() == self.expand(right).lower()) == (comparison == "==")
