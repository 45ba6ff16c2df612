"""Tests of the Python template that need no GPU: its arrays are DLPack descriptions with no data.

Run them with the GPU hidden, and the package's name in the environment variable PACKAGE.
"""

import ctypes
import importlib
import os
import types
import unittest

module = importlib.import_module(os.environ["PACKAGE"])
CPU, CUDA, MANAGED = 1, 2, 13
INT, FLOAT = 0, 2
CAPSULE_NAME = b"dltensor"
new_capsule = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p
)(("PyCapsule_New", ctypes.pythonapi))


class ManagedTensor(ctypes.Structure):
    _fields_ = [
        ("data", ctypes.c_void_p),
        ("device", ctypes.c_int32 * 2),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
        ("manager", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
    ]


class Array:
    def __init__(self, address, bits, shape, strides=(1,), code=INT, device=(CUDA, 0)):
        integers = ctypes.c_int64 * len(shape)
        layout = integers(*shape), integers(*strides)
        self.tensor = ManagedTensor(address, device, len(shape), code, bits, 1, *layout)
        self.streams = []

    def __dlpack_device__(self):
        return tuple(self.tensor.device)

    def __dlpack__(self, *, stream):
        self.streams.append(stream)
        return new_capsule(ctypes.addressof(self.tensor), CAPSULE_NAME, None)


def arrays(**changes):
    usual = {
        "values": {"address": 0x1000, "bits": 32, "shape": [10]},
        "offsets": {"address": 0x2000, "bits": 64, "shape": [3]},
        "out": {"address": 0x3000, "bits": 64, "shape": [2]},
    }
    return [Array(**{**fields, **changes.get(name, {})}) for name, fields in usual.items()]


class Described(unittest.TestCase):
    def refused(self, error, message, **changes):
        with self.assertRaisesRegex(error, message):
            module.segment_sums(*arrays(**changes))

    def test_the_error_says_why_there_is_no_gpu(self):
        self.assertIn("NVIDIA driver", module.gpu_problem())
        self.refused(RuntimeError, module.gpu_problem())
        self.refused(RuntimeError, module.gpu_problem(), values={"device": (MANAGED, 0)})

    def test_types(self):
        self.refused(TypeError, "values must hold int32, not float32", values={"code": FLOAT})
        self.refused(TypeError, "offsets must hold int64, not int32", offsets={"bits": 32})

    def test_layouts(self):
        self.refused(ValueError, "out must be contiguous, .* is -1", out={"strides": [-1]})
        matrix = {"shape": [2, 5], "strides": [5, 1]}
        self.refused(ValueError, "values must have 1 dimension, not 2", values=matrix)
        self.refused(ValueError, "3 sums need 4 offsets, not 3", out={"shape": [3]})
        self.refused(ValueError, "the sums overlap an input", out={"address": 0x1020})

    def test_devices(self):
        self.refused(ValueError, "offsets is not on a CUDA GPU", offsets={"device": (CPU, 0)})
        self.refused(ValueError, "offsets is on GPU 0, out is on GPU 1", out={"device": (CUDA, 1)})

    def test_each_producer_is_told_the_stream(self):
        spellings = [
            (None, 1),
            (0, 1),
            (0x7000, 0x7000),
            (types.SimpleNamespace(__cuda_stream__=lambda: (0, 0x7100)), 0x7100),
            (types.SimpleNamespace(cuda_stream=0x7200), 0x7200),
            (types.SimpleNamespace(ptr=0x7300), 0x7300),
        ]
        for stream, handle in spellings:
            # With no segments nothing is launched, so the handle is never used.
            given = arrays(offsets={"shape": [1]}, out={"shape": [0]})
            self.assertIs(module.segment_sums(*given, stream=stream), given[2])
            self.assertEqual([array.streams for array in given], [[handle]] * 3)
        with self.assertRaisesRegex(ValueError, "-1 is no stream's handle"):
            module.segment_sums(*arrays(), stream=-1)
