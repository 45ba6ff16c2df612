#!/usr/bin/env python3
"""Runs `cudardc plan` on the files in plans/, and on edits of them. usage: plan.py CUDARDC"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

CUDARDC = sys.argv[1]
PLANS = Path(__file__).resolve().parent / "plans"
SCENE_TEXT = (PLANS / "scene.txt").read_text()


def scene() -> Any:
    return json.loads((PLANS / "scene.json").read_text())


def run_plan(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    command = [CUDARDC, "plan", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


class BuildFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.build = Path(tempfile.mkdtemp(prefix="build folder "))
        self.addCleanup(shutil.rmtree, self.build)
        (self.build / "CudaRdc").mkdir()
        self.file = self.write(scene())

    def write(self, plan: Any, configuration: str = "Release") -> Path:
        path = self.build / f"CudaRdc/plan-{configuration}.json"
        path.write_text(json.dumps(plan))
        return path

    def output(self, *arguments: str) -> str:
        result = run_plan(self.build, *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def assert_refused(self, arguments: list[str | Path], *phrases: str) -> None:
        result = run_plan(*arguments)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        for phrase in phrases:
            self.assertIn(phrase, result.stderr)


class Text(BuildFolder):
    def test_shows_every_decision_with_its_reason(self) -> None:
        self.assertEqual(self.output(), SCENE_TEXT)

    def test_unknown_fields_are_ignored_and_new_tuning_is_shown(self) -> None:
        plan = scene()
        app = plan["images"][0]
        for each in (plan, app, app["closure"][0], app["lto"], plan["problems"][0]):
            each["later"] = {"nested": [1, None]}
        self.write(plan)
        self.assertEqual(self.output(), SCENE_TEXT)
        app["tuning"]["cache"] = {"value": "/cache", "reason": "asked for"}
        self.write(plan)
        self.assertIn("  Tuning:\n    cache: /cache\n      asked for\n", self.output())

    def test_a_plan_with_nothing_in_it(self) -> None:
        self.write({"format": 1, "configuration": "", "images": []})
        self.assertEqual(self.output(), "Configuration NoConfig\n\nNo device links.\n")

    def test_images_without_a_link_share_none_and_many_sharers_are_counted(self) -> None:
        plan = scene()
        plan["images"] = [plan["images"][0] | {"target": f"test{i}"} for i in range(8)]
        self.write(plan)
        self.assertIn("test5 (executable) and 2 more\n", self.output("test0"))
        plan["images"][0]["device_link"]["value"] = ""
        self.write(plan)
        self.assertNotIn("Shared with", self.output())

    def test_foreign_bytes_stay_text(self) -> None:
        self.file.write_bytes(self.file.read_bytes().replace(b"other", b"a\\u001b[2J\\n\xe9"))
        self.assertIn("\n  a\\x1b[2J\\x0a\ufffd\n", self.output())


class Targets(BuildFolder):
    def test_selects_own_images_and_those_that_hold_it(self) -> None:
        for target, images, left_alone in [
            ("app", ["app"], []),
            ("quadtree", ["app", "viewer"], []),
            ("geometry", ["app", "viewer", "geometry"], []),
            ("other", [], ["other"]),
        ]:
            with self.subTest(target):
                expected = scene()
                expected["images"] = [i for i in expected["images"] if i["target"] in images]
                expected["left_alone"] = [
                    i for i in expected["left_alone"] if i["name"] in left_alone
                ]
                self.assertEqual(json.loads(self.output(target, "--json")), expected)
                self.assertEqual(re.findall(r"(?m)^(\w+) \(", self.output(target)), images)

    def test_a_target_of_two_kinds_shows_both(self) -> None:
        plan = scene()
        plan["images"][1]["target"] = "app"
        self.write(plan)
        kinds = re.findall(r"(?m)^app \((\w+)\)", self.output("app"))
        self.assertEqual(kinds, ["executable", "module"])

    def test_sharing_is_shown_even_if_the_other_image_is_not(self) -> None:
        self.assertIn("Shared with viewer (module)", self.output("app"))

    def test_an_unknown_target_lists_the_known_ones(self) -> None:
        known = "app, geometry, libmesh.a, other, quadtree, viewer"
        self.assert_refused([self.build, "ap"], 'no target "ap"', known)


class Configurations(BuildFolder):
    def setUp(self) -> None:
        super().setUp()
        self.debug = scene() | {"configuration": "Debug", "left_alone": []}
        self.write(self.debug, "Debug")

    def test_text_shows_all_or_the_one_named_in_any_case(self) -> None:
        self.assertEqual(re.findall(r"Configuration (\w+)", self.output()), ["Debug", "Release"])
        self.assertEqual(self.output("--config", "rELEASE"), SCENE_TEXT)
        self.assertEqual(json.loads(self.output("--config=debug", "--json")), self.debug)

    def test_a_target_need_not_be_in_every_configuration(self) -> None:
        self.assertEqual(self.output("other").count("Left alone:"), 1)

    def test_an_unclear_choice_lists_the_configurations(self) -> None:
        for option in ("--json", "--dot", "--config=Fast"):
            self.assert_refused([self.build, option], "--config one of: Debug, Release")


class Picture(BuildFolder):
    def edges(self, *arguments: str) -> list[str]:
        dot = self.output("--dot", *arguments)
        names = dict(re.findall(r'(n\d+) \[.*label="([^"\\]*)', dot))
        return sorted(f"{names[a]} {names[b]}" for a, b in re.findall(r"(n\d+) -> (n\d+)", dot))

    def test_each_step_of_a_path_is_one_edge(self) -> None:
        viewer = ["quadtree geometry", "viewer quadtree"]
        self.assertEqual(self.edges(), ["app glue", "app quadtree", "glue libmesh.a", *viewer])
        self.assertEqual(self.edges("viewer"), viewer)

    def test_names_are_escaped(self) -> None:
        self.write(scene() | {"left_alone": [{"name": '"]\\N&lt;\n', "reason": ""}]})
        self.assertIn(r'label="\"]\\N&amp;lt;\\x0a\nleft alone"]', self.output("--dot"))

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_graphviz_draws_names_as_they_are(self) -> None:
        name = 'a::b"]; x -> y [label="<b>&lt;\\N\\l{|}\\'
        self.file.write_text(self.file.read_text().replace('"quadtree"', json.dumps(name)))
        svg = subprocess.check_output(["dot", "-Tsvg"], input=self.output("--dot"), text=True)
        texts = [each.text for each in ElementTree.fromstring(svg).iterfind(".//{*}text")]
        self.assertEqual(texts.count(name), 1)
        self.assertEqual(texts.count("link-0123abcdef (shared)"), 2)


class BadInput(BuildFolder):
    def test_bad_usage(self) -> None:
        self.assert_refused([], "plan takes a build folder")
        self.assert_refused([self.build, "app", "viewer"], "at most one target")
        self.assert_refused([self.build, "--json", "--dot"], "not both")

    def test_no_folder_or_no_plan(self) -> None:
        self.assert_refused([self.build / "nowhere"], "nowhere: not a folder")
        self.file.unlink()
        self.assert_refused([self.build], "has no CudaRdc/plan-", "configure it first")
        self.file.parent.rmdir()
        self.assert_refused([self.build], "has no CudaRdc/plan-", "configure it first")

    def test_a_damaged_plan(self) -> None:
        for text, cause in [
            ("", "bad JSON"),
            (self.file.read_text()[:500], "bad JSON"),
            ("[" * 1_000_000, "nested too deeply"),
            ("[]", "not a JSON object"),
            ('{"images": []}', 'no "format"'),
            ('{"format": 1, "images": 3}', '"images" is not a list'),
            ('{"format": 1, "images": [3]}', '"images" is not a list of objects'),
            ('{"format": 1, "images": [{"lto": true}]}', '"lto" is not an object'),
        ]:
            with self.subTest(cause):
                self.file.write_text(text)
                self.assert_refused([self.build], self.file.name, cause, "configure the build")

    def test_a_pipe_is_not_opened(self) -> None:
        self.file.unlink()
        os.mkfifo(self.file)
        self.assert_refused([self.build], "not a regular file")

    def test_a_newer_format(self) -> None:
        self.write({"format": 2, "images": "of another shape"})
        self.assert_refused([self.build], "has format 2", "reads up to 1", "Use the cudardc of")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
