"""measure.py BUILD WEIGHTS: times Inkling and its peers, and prints the figures as JSON.

They take turns over several rounds and each keeps its best round, so that a busy moment favours none.
"""
import io
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import warnings

import numpy as np
import onnxruntime
import torch

from network import Network

BUILD, WEIGHTS = sys.argv[1:]
ROUNDS = 5
SECONDS = 0.3
BATCH = 256
# What Pass::freeze_weights() and looking the pen's cells up save. The limit is of the rest.
SPARED_MACS = 3 * 16 * (64 - 16) * 64 + 16 * 16 * 64
PEN_CELLS = 3
CORES = len(os.sched_getaffinity(0))


def cli(*arguments, stdin=""):
    command = [f"{BUILD}/bin/inkling-cli", *map(str, arguments)]
    result = subprocess.run(command, input=stdin, text=True, capture_output=True)
    if result.returncode:
        sys.exit(result.stderr)
    return result.stdout


def report(*arguments):
    return json.loads(cli(*arguments, "--json", "--model", WEIGHTS))


def median_us(call):
    times = []
    end = time.perf_counter() + SECONDS
    while (start := time.perf_counter()) < end:
        call()
        times.append(time.perf_counter() - start)
    return 1e6 * statistics.median(times)


def onnx_session(network):
    graph = io.BytesIO()
    torch.onnx.export(network, torch.zeros(1, 16, 32), graph, input_names=["planes"],
                      output_names=["probabilities", "scores"], opset_version=17, dynamo=False)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(graph.getvalue(), options)


def random_order(random):
    """The cells of a drawing, in the order drawn."""
    return random.permutation(256)[:25].astype(np.uint8)


def plane(cells):
    return np.isin(np.arange(256), cells).reshape(1, 16, 16)


def planes_of(order):
    return np.concatenate([plane(order), plane(order[-PEN_CELLS:])], axis=2).astype(np.float32)


def largest_difference(network, session, orders):
    lines = "".join(f"{bytes(np.packbits(plane(order))).hex()} {bytes(order).hex()}\n" for order in orders)
    answers = cli("predict", "--batch", "--probabilities", "--model", WEIGHTS, stdin=lines).splitlines()
    differences = []
    for planes, answer in zip(map(planes_of, orders), map(json.loads, answers), strict=True):
        ours = np.array([*answer["probabilities"], answer["finished"], *answer["scores"]])
        for outputs in network(torch.from_numpy(planes)), session.run(None, {"planes": planes}):
            differences.append(np.abs(np.concatenate([np.ravel(output) for output in outputs]) - ours).max())
    return float(np.max(differences))


def time_passes():
    torch.set_num_threads(1)
    network = Network(WEIGHTS).eval()
    session = onnx_session(network)
    orders = [random_order(np.random.default_rng(seed)) for seed in range(100)]
    planes = planes_of(orders[0])
    tensor = torch.from_numpy(planes)
    binding = session.io_binding()  # Spares ONNX Runtime the conversion of its arguments on each call.
    binding.bind_cpu_input("planes", planes)
    for output in session.get_outputs():
        binding.bind_output(output.name)
    macs = report("info")["macs"] - SPARED_MACS
    timers = {
        "inkling": lambda: report("bench", "--seconds", SECONDS)["p50_us"],
        "onnx": lambda: median_us(lambda: session.run_with_iobinding(binding)),
        "torch": lambda: median_us(lambda: network(tensor)),
        "limit": lambda: macs / float(subprocess.check_output(f"{BUILD}/bench/macs_per_microsecond")),
    }
    with torch.inference_mode():
        rounds = [{name: timer() for name, timer in timers.items()} for _ in range(ROUNDS)]
        difference = largest_difference(network, session, orders)
    return {name: min(times[name] for times in rounds) for name in timers} | {"difference": difference}


def inkling_examples_per_second():
    """With the whole loss. PyTorch is spared its term for thin lines."""
    with tempfile.TemporaryDirectory() as folder:
        summary = cli("train", "--steps", 150, "--batch", BATCH, "--output", f"{folder}/model")
    return float(re.search(r"(\d+) examples/s", summary)[1])


def torch_examples_per_second():
    torch.set_num_threads(CORES)
    network = Network(WEIGHTS)
    matrices = {weights for weights in network.layers.parameters() if weights.dim() == 2}
    optimisers = [torch.optim.Muon(list(matrices)),
                  torch.optim.AdamW(list(set(network.parameters()) - matrices), fused=True)]
    planes, missing = ((torch.rand(BATCH, 16, columns) < 0.1).float() for columns in (32, 16))
    label = torch.randint(network.naming.out_features - 1, (BATCH,))
    hinted = (torch.rand(BATCH) < 0.55).float()
    times = []
    for _ in range(30):
        start = time.perf_counter()
        network.zero_grad()
        network.loss(planes, missing, label, hinted).backward()
        for optimiser in optimisers:
            optimiser.step()
        times.append(time.perf_counter() - start)
    return BATCH / statistics.median(times)


def time_training():
    timers = {"inkling_training": inkling_examples_per_second, "torch_training": torch_examples_per_second}
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(3)]
    return {name: max(rates[name] for rates in rounds) for name in timers}


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # The exporter announces its successor.
    print(json.dumps(time_passes() | time_training() | {
        "simd": report("info")["simd"],
        "cores": CORES,
        "versions": f"PyTorch {torch.__version__}, ONNX Runtime {onnxruntime.__version__}",
    }))
