"""Tests the installed package: pip install . && python -m unittest discover tests"""

import importlib
import unittest
from pathlib import Path

import tomllib
import torch

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
module = importlib.import_module(PROJECT["project"]["name"])
operator = getattr(torch.ops, module.__name__).segment_sums.default
GPU_PROBLEM = module.gpu_problem()
# Long enough for a segment to get a kernel of its own.
COUNT = 100_000
# Of the GPU's clock: about half a second.
DELAY_CYCLES = 10**9


def arguments(offsets, device="cuda"):
    values = torch.arange(COUNT, dtype=torch.int32, device=device)
    return values, torch.tensor(offsets, dtype=torch.int64, device=device)


class AnyMachine(unittest.TestCase):
    def test_unsuitable_tensors(self):
        values, offsets = arguments([0, 3], "cpu")
        with self.assertRaisesRegex(RuntimeError, "values must hold int32, not Float"):
            module.segment_sums(values.float(), offsets)
        with self.assertRaisesRegex(RuntimeError, "values must have 1 dimension, not 2"):
            module.segment_sums(values.reshape(2, -1), offsets)
        with self.assertRaisesRegex(RuntimeError, "offsets is empty"):
            module.segment_sums(values, offsets[:0])
        with self.assertRaisesRegex(RuntimeError, "values is not on a CUDA GPU"):
            module.segment_sums(values, offsets)

    def test_it_traces_with_no_data(self):
        compiled = torch.compile(
            module.segment_sums, fullgraph=True, dynamic=True, backend="aot_eager"
        )
        sums = compiled(*arguments([0, 3, 3, COUNT], "meta"))
        self.assertEqual((sums.shape, sums.dtype), ((3,), torch.int64))


@unittest.skipIf(GPU_PROBLEM, GPU_PROBLEM)
class WithGpu(unittest.TestCase):
    def test_short_and_long_segments(self):
        sums = module.segment_sums(*arguments([0, 3, 3, COUNT]))
        self.assertEqual(sums.tolist(), [sum(range(3)), 0, sum(range(3, COUNT))])

    def test_no_segments(self):
        self.assertEqual(module.segment_sums(*arguments([0])).tolist(), [])

    def test_strided_values(self):
        values, offsets = arguments([0, 3])
        self.assertEqual(module.segment_sums(values[10::2], offsets).tolist(), [10 + 12 + 14])

    def test_bad_offsets(self):
        sums = module.segment_sums(*arguments([-1, 4, 2, 5, COUNT + 1]))
        bad = module.BAD_OFFSETS
        self.assertEqual(sums.tolist(), [bad, bad, 2 + 3 + 4, bad])

    def test_the_current_stream_is_used_and_the_host_does_not_wait(self):
        stream = torch.cuda.Stream()
        with torch.cuda.stream(stream):
            values, offsets = arguments([0, COUNT])
            # The first launch of a kernel may wait for the GPU, which would hide a wrong order.
            module.segment_sums(values, offsets)
            values += 1
            torch.cuda._sleep(DELAY_CYCLES)
            values += 1
            sums = module.segment_sums(values, offsets)
            self.assertFalse(stream.query())
            self.assertEqual(sums.tolist(), [sum(range(2, COUNT + 2))])

    def test_opcheck(self):
        torch.library.opcheck(operator, arguments([0, 3, 3, COUNT]))

    def test_compiled(self):
        sums = torch.compile(module.segment_sums, fullgraph=True)(*arguments([0, 3, COUNT]))
        self.assertEqual(sums.tolist(), [sum(range(3)), sum(range(3, COUNT))])


@unittest.skipIf(GPU_PROBLEM or torch.cuda.device_count() < 2, "needs two GPUs")
class WithTwoGpus(unittest.TestCase):
    def test_another_gpu_than_the_current_one(self):
        sums = module.segment_sums(*arguments([0, COUNT], "cuda:1"))
        self.assertEqual((sums.device.index, sums.tolist()), (1, [sum(range(COUNT))]))
        self.assertEqual(torch.cuda.current_device(), 0)

    def test_tensors_on_different_gpus(self):
        values, offsets = arguments([0, COUNT], "cuda:1")
        with self.assertRaisesRegex(RuntimeError, "must be on one GPU"):
            module.segment_sums(values, offsets.to("cuda:0"))
