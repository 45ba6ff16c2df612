"""Tests the installed package: pip install . && python -m unittest discover tests"""

import importlib
import importlib.util
import unittest
from pathlib import Path

import tomllib

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
module = importlib.import_module(PROJECT["project"]["name"])
GPU_PROBLEM = module.gpu_problem()
# Long enough for a segment to get a kernel of its own.
COUNT = 100_000
# Of the GPU's clock: about half a second.
DELAY_CYCLES = 10**9


def needs(library):
    problem = GPU_PROBLEM or ("" if importlib.util.find_spec(library) else f"needs {library}")
    return unittest.skipIf(problem, problem)


class AnyMachine(unittest.TestCase):
    def test_a_list_is_refused(self):
        with self.assertRaisesRegex(TypeError, "values must be a CuPy, .* not list"):
            module.segment_sums([1, 2, 3], [0, 3], [0])

    def test_a_stream_must_be_one(self):
        with self.assertRaisesRegex(TypeError, "stream must be .* not str"):
            module.segment_sums([1, 2, 3], [0, 3], [0], stream="default")


class EitherLibrary:
    """The tests that CuPy and PyTorch share. Both make `with stream:` set the current stream."""

    def arguments(self, offsets):
        xp = self.xp
        return (
            xp.arange(COUNT, dtype=xp.int32, **self.on_gpu),
            xp.asarray(offsets, dtype=xp.int64, **self.on_gpu),
            xp.zeros(len(offsets) - 1, dtype=xp.int64, **self.on_gpu),
        )

    def warm_arguments(self):
        """The first launch of a kernel may wait for the GPU, which would hide a wrong order."""
        values, offsets, out = self.arguments([0, COUNT])
        module.segment_sums(values, offsets, out)
        self.delay(1)
        values += 1
        self.synchronize()
        return values, offsets, out

    def test_short_and_long_segments(self):
        sums = module.segment_sums(*self.arguments([0, 3, 3, COUNT]))
        self.assertEqual(sums.tolist(), [sum(range(3)), 0, sum(range(3, COUNT))])

    def test_a_view_is_written_in_place(self):
        values, offsets, out = self.arguments([0, 2, 4])
        module.segment_sums(values[10:], offsets[1:], out[1:])
        self.assertEqual(out.tolist(), [0, 12 + 13])

    def test_bad_offsets(self):
        sums = module.segment_sums(*self.arguments([-1, 4, 2, 5, COUNT + 1]))
        bad = module.BAD_OFFSETS
        self.assertEqual(sums.tolist(), [bad, bad, 2 + 3 + 4, bad])

    def test_unsuitable_arrays(self):
        values, offsets, out = self.arguments([0, 3])
        with self.assertRaisesRegex(TypeError, "values must hold int32, not int64"):
            module.segment_sums(offsets, offsets, out)
        with self.assertRaisesRegex(ValueError, "values must be contiguous"):
            module.segment_sums(values[::2], offsets, out)
        with self.assertRaisesRegex(ValueError, "values must have 1 dimension, not 2"):
            module.segment_sums(values.reshape(2, -1), offsets, out)

    def test_the_current_stream_is_used_and_the_host_does_not_wait(self):
        values, offsets, out = self.warm_arguments()
        stream = self.new_stream()
        with stream:
            self.delay(DELAY_CYCLES)
            values += 1
            module.segment_sums(values, offsets, out)
            self.assertFalse(self.is_idle(stream))
            self.assertEqual(out.tolist(), [sum(range(2, COUNT + 2))])

    def test_a_given_stream_waits_for_the_producer(self):
        for spell in (lambda stream: stream, self.handle):
            values, offsets, out = self.warm_arguments()
            producer, consumer = self.new_stream(), self.new_stream()
            with producer:
                self.delay(DELAY_CYCLES)
                values += 1
                module.segment_sums(values, offsets, out, stream=spell(consumer))
            consumer.synchronize()
            self.assertEqual(out.tolist(), [sum(range(2, COUNT + 2))])

    def test_the_work_is_on_the_given_stream(self):
        values, offsets, out = self.warm_arguments()
        stream = self.new_stream()
        with stream:
            self.delay(DELAY_CYCLES)
            values += 1
        module.segment_sums(values, offsets, out, stream=stream)
        stream.synchronize()
        self.assertEqual(out.tolist(), [sum(range(2, COUNT + 2))])


@needs("cupy")
class WithCuPy(EitherLibrary, unittest.TestCase):
    def setUp(self):
        self.xp = importlib.import_module("cupy")
        self.on_gpu = {}
        self.synchronize = self.xp.cuda.Device().synchronize
        self.spin = self.xp.RawKernel(
            """extern "C" __global__ void spin(long long cycles) {
                 for (const long long start = clock64(); clock64() - start < cycles;) {}
               }""",
            "spin",
        )

    def delay(self, cycles):
        self.spin((1,), (1,), (self.xp.int64(cycles),))

    def new_stream(self):
        return self.xp.cuda.Stream(non_blocking=True)

    def handle(self, stream):
        return stream.ptr

    def is_idle(self, stream):
        return stream.done


@needs("torch")
class WithPyTorch(EitherLibrary, unittest.TestCase):
    def setUp(self):
        self.xp = importlib.import_module("torch")
        self.on_gpu = {"device": "cuda"}
        self.synchronize = self.xp.cuda.synchronize
        self.delay = self.xp.cuda._sleep
        self.new_stream = self.xp.cuda.Stream

    def handle(self, stream):
        return stream.cuda_stream

    def is_idle(self, stream):
        return stream.query()
